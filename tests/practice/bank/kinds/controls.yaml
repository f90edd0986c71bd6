title: One part of each kind

symbols:
  x: real
  k: positive

draw:
  n: integers(3, 9)

question: |
  The plot joins three points.

  << plot(line([0, 1, 2], [0, 1, n])) >>

parts:
  pairs:
    ask: Match each number with its name.
    items: '["$2$", "$1$"]'
    answer: '["two", "one"]'
    options: {one: One, two: Two, three: Three}
  even:
    ask: Which are even?
    answer: '["two", "four"]'
    options: {two: Two, three: Three, four: Four}
  rising:
    ask: Does the line rise?
    answer: n > 1
  slope:
    ask: Give the slope of $kx^2$.
    answer: 2 * k * x

solution:
  - Read off: Each part stands alone.
