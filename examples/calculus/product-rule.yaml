title: Product and chain rules
difficulty: 2

symbols:
  x: real

draw:
  a: integers(2, 9)
  n: integers(2, 6)
  k: pick(-4, -3, -2, 2, 3, 4, 5)

steps:
  u: a * x**n
  v: exp(k * x)
  du: a * n * x ** (n - 1)
  dv: k * v
  derivative: du * v + u * dv
  slope: subs(derivative, x, 1)

require:
  - n + k != 0

question: Let $f(x) = << u * v >>$.

parts:
  derivative:
    ask: Find $f'(x)$.
    answer: derivative
  slope:
    ask: Find the slope of the graph of $f$ at $x = 1$.
    answer: slope

mistakes:
  derivatives-multiplied:
    instead:
      derivative: du * dv
    say: The derivative of a product is $u'v + uv'$, not $u'v'$.
  chain-rule-missed:
    instead:
      dv: v
    say: Differentiating $<< v >>$ brings down a factor of $<< k >>$.
  one-term-only:
    instead:
      derivative: du * v
    say: Both factors depend on $x$, so the product rule has two terms.

solution:
  - Factors: With $u = << u >>$ and $v = << v >>$, we have $u' = << du >>$ and $v' = << dv >>$.
  - Product rule: $f'(x) = u'v + uv' = << derivative >>$.
  - Slope: Put $x = 1$ to get $f'(1) << equals(slope) >>$.

verify:
  - derivative == diff(u * v, x)
