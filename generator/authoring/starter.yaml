# A Drillbook template. Try it, then make it your own:
#   drillbook show THIS_FILE --browser
#   drillbook check THIS_FILE

title: Simple interest
difficulty: 1            # 1 is easy, 3 is exam standard, 5 is harder than the exam

draw:                    # random values; all are exact, and both limits are included
  deposit: integers(200, 900, step=50)
  rate: decimals(0.02, 0.09, 0.005)
  years: integers(3, 9)

steps:                   # the working; each step can use what is above it
  interest: deposit * rate * years
  balance: deposit + interest

require:                 # redraw until these hold
  - interest >= 50

question: |              # Markdown with $maths$; << >> prints a value
  A deposit of << deposit >> earns simple interest at << rate | percent >> a year.

parts:
  balance:
    ask: Calculate the balance after << years >> years.
    answer: balance

mistakes:                # a step done differently gives a wrong option, a diagnosis and a trap
  compounded:
    instead:
      interest: deposit * ((1 + rate) ** years - 1)
    say: This compounds the interest. Simple interest is earned on the deposit alone.
  one-year-only:
    instead:
      years: 1
    say: The same interest is earned in each of the << years >> years.
  deposit-left-out:
    instead:
      balance: interest
    say: This is the interest. The balance includes the deposit.

solution:
  - Interest: The interest is $<< deposit >> \times << rate >> \times << years >> = << interest >>$.
  - Balance: Add the deposit, $<< deposit >> + << interest >> = << balance >>$.

verify:                  # a second route to the key, tested on every draw by `check`
  - balance == deposit + sum(deposit * rate for year in range(years))

examples:                # answers you know, and wrong ones with their mistakes
  - given:
      deposit: 500
      rate: 0.08
      years: 5
    expect:
      balance: 700
    diagnose:
      balance: {"200": deposit-left-out}
