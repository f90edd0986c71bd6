title: Level payment on a loan
difficulty: 2

draw:
  loan: integers(5000, 40000, step=500)
  i: decimals(0.03, 0.09, 0.005)
  n: integers(5, 20)

steps:
  v: 1 / (1 + i)
  annuity: (1 - v**n) / i
  payment: loan / annuity
  pay(balance, year): balance * (1 + i) - payment

question: >-
  A loan of << loan >> is repaid by << n >> equal payments, one at the end of each year. The
  effective annual interest rate is << i | percent >>.

parts:
  annuity:
    ask: Calculate the present value of << n >> end-of-year payments of 1.
    answer: annuity
    domain: positive
  payment:
    ask: Calculate the annual payment on the loan.
    answer: payment
    domain: positive

mistakes:
  paid-in-advance:
    instead:
      annuity: annuity * (1 + i)
    say: This is an annuity-due. These payments fall at the end of each year.
  accumulated:
    instead:
      annuity: ((1 + i) ** n - 1) / i
    say: This is the accumulated value. The loan equals the payments' present value.
  interest-only:
    instead:
      payment: loan * i
    say: This pays the interest and never repays the loan.

solution:
  - Annuity: $a = (1 - v^{<< n >>})/i = (1 - << v**n >>)/<< i >> = << annuity >>$.
  - Payment: The payments must be worth the loan, so each is $<< loan >>/<< annuity >> = << payment >>$.

verify:
  - iterate(pay, loan, range(n))[-1] == 0
