title: A bill with tax
exams: [SRM, MAS-I]
difficulty: 1

draw:
  price: integers(11, 99)
  count: integers(3, 9)

steps:
  net: price * count
  gross: net * 7

question: |
  A shop sells << count >> pens at << price >> each. Tax multiplies a bill by 7.

parts:
  net:
    ask: Find the bill before tax.
    answer: net
  gross:
    ask: Find the bill after tax.
    answer: gross

mistakes:
  added-instead:
    instead:
      net: price + count
    say: Price and count are multiplied, not added.

solution:
  - Plan: Multiply price by count.
  - Before tax: That gives $<< net >>$.
  - After tax: Seven times that is $<< gross >>$.
