title: Inverse of a 2 by 2 matrix
difficulty: 1

draw:
  A: integers(-5, 6, size=[2, 2])

steps:
  determinant: A[0, 0] * A[1, 1] - A[0, 1] * A[1, 0]
  adjugate: >-
    [[A[1, 1], -A[0, 1]], [-A[1, 0], A[0, 0]]]
  result: adjugate / determinant

require:
  - 2 <= abs(determinant) <= 12
  - 0 not in flatten(A)

question: Let $A = << A >>$.

parts:
  determinant:
    ask: Find $\det A$.
    answer: determinant
    kind: integer
  inverse:
    ask: Find $A^{-1}$.
    answer: result
    exact: true
    per_entry: true
    marks: 2

mistakes:
  products-added:
    instead:
      determinant: A[0, 0] * A[1, 1] + A[0, 1] * A[1, 0]
    say: The determinant is $ad - bc$, a difference.
  not-divided:
    instead:
      result: adjugate
    say: This is the adjugate. Divide it by the determinant.
  entries-inverted:
    instead:
      result: 1 / A
    say: The inverse is not the matrix of reciprocals.

solution:
  - Determinant: $\det A = << A[0, 0] >> \times << A[1, 1] >> - << A[0, 1] >> \times << A[1, 0] >> = << determinant >>$.
  - Inverse: >-
      Swap the diagonal entries and negate the others to get $<< adjugate >>$, then divide by the
      determinant: $A^{-1} = << result >>$.

verify:
  - A @ result == identity(2)
