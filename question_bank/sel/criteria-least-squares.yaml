title: Choosing a model by Cp, AIC or BIC
exams: [SRM, MAS-I]
difficulty: 3

draw:
  criterion: pick("cp", "cp", "mallows", "aic", "aic", "bic", "bic")
  asked: pick("named", "best", "best")
  setting: >-
    pick(["branches", "operating expenses"], ["fleets", "annual claim cost"], ["territories", "pure premium"])
  n: integers(14, 24)
  p: 5
  full_variance: integers(3, 8) if criterion == "aic" else integers(8, 40)
  useful: integers(1, 5)
  # What each predictor after the first takes off the residual sum of squares, in units of the error variance.
  gains: >-
    sorted([decimals(3.6, 10, 0.1) if j < useful else decimals(0.3, 1.3, 0.1) for j in range(1, p)], reverse=True)
  rss: round(full_variance * (n - p - 1 + sum(gains) - concat([0], cumsum(gains))))
  named: integers(1, 4)

steps:
  d: range(1, p + 1)
  df: n - p - 1
  s2: decimal(rss[-1] / df)
  variances: repeat(s2, p)
  counted: d + 1 if criterion in ["mallows", "aic"] else d
  charge: log(n) if criterion == "bic" else 2
  misfit: n * log(decimal(rss / n)) if criterion == "aic" else rss
  values: >-
    misfit + charge * counted if criterion == "aic" else rss / variances - n + charge * counted if criterion == "mallows"
    else (rss + charge * counted * variances) / n
  best: index(values, min(values))
  shown: named - 1 if asked == "named" else best
  value: values[shown]
  size: best + 1
  name: >-
    {"cp": "$C_p$", "mallows": "$C_p$", "aic": "AIC", "bic": "BIC"}[criterion]

require:
  - argmin(values) == best
  - abs(value) > 0.5

question: |
  An actuary models << setting[1] >> for << n >> << setting[0] >> by linear regression with an intercept. There are five candidate
  predictors. The table gives the residual sum of squares, RSS, of the best model with $d$ of them.

  << row_table({"$d$": d, "RSS": rss}) >>

  The models are compared by

  <% if criterion == "cp" %>
  $$C_p = \frac1n\left(\text{RSS} + 2d\hat\sigma^2\right),$$
  <% elif criterion == "mallows" %>
  $$C_p = \frac{\text{RSS}}{\hat\sigma^2} - n + 2(d + 1),$$
  <% elif criterion == "bic" %>
  $$\text{BIC} = \frac1n\left(\text{RSS} + \ln(n)\,d\hat\sigma^2\right),$$
  <% else %>
  $$\text{AIC} = n\ln(\text{RSS}/n) + 2(d + 1),$$
  <% endif %>

  where $n$ is the number of observations<% if criterion != "aic" %> and $\hat\sigma^2$ is the unbiased estimate of the error variance from the full model<% endif %>.

parts:
  variance:
    when: criterion != "aic"
    ask: Calculate $\hat\sigma^2$.
    answer: s2
    domain: positive
  value:
    ask: >-
      Calculate << name >> for the <% if asked == "named" %>model with $d = << named >>$<% else %>model that this criterion selects<% endif %>.
    answer: value
  size:
    ask: How many predictors are in the model that << name >> selects?
    answer: size
    options: d

mistakes:
  own-variance:
    when: criterion != "aic" and (asked == "named" or criterion == "mallows" or abs(rss[best] / (n - best - 2) / s2 - 1) > 0.06)
    instead:
      variances: rss / (n - d - 1)
    say: You used each model's own mean squared error. The one estimate from the full model is used for them all.
  variance-divisor:
    when: criterion != "aic"
    instead:
      df: n
    say: The unbiased estimate divides the full model's RSS by $n - 6$, for five slopes and the intercept, not by $n$.
  intercept-count:
    instead:
      counted: d if criterion in ["mallows", "aic"] else d + 1
    convention: true
    say: >-
      You <% if criterion in ["mallows", "aic"] %>left the intercept out of<% else %>counted the intercept in<% endif %> the penalty.
      Some books do, but this question's formula has $<< "d + 1" if criterion in ["mallows", "aic"] else "d" >>$.
  other-form:
    when: criterion != "bic"
    instead:
      values: rss / s2 - n + 2 * (d + 1) if criterion == "cp" else (rss + 2 * d * s2) / n
    convention: true
    say: >-
      You used <% if criterion == "cp" %>$\text{RSS}/\hat\sigma^2 - n + 2(d + 1)$<% else %>$(\text{RSS} + 2d\hat\sigma^2)/n$<% endif %>,
      another book's form. Use the one that the question gives.
  common-logarithm:
    when: criterion in ["aic", "bic"]
    instead:
      charge: log(n, 10) if criterion == "bic" else 2
      misfit: n * log(decimal(rss / n), 10) if criterion == "aic" else rss
    say: You took the logarithm to base 10. It is the natural logarithm.
  largest-chosen:
    instead:
      best: index(values, max(values))
    say: You chose the largest value. A smaller << name >> is better.
  smallest-rss-chosen:
    when: best != p - 1
    instead:
      best: p - 1
    say: You chose the smallest RSS, which the full model always has. The criterion weighs that against the model's size.

solution:
  - Error variance: >-
      <% if criterion != "aic" %>The full model has $<< n >> - 6 = << df >>$ degrees of freedom, so
      $\hat\sigma^2 = << rss[-1] >>/<< df >> = << s2 >>$. It is used for every model.<% endif %>
  - One model: >-
      With $d = << shown + 1 >>$, << name >> is
      <% if criterion == "aic" %>$<< n >>\ln(<< rss[shown] >>/<< n >>) + 2(<< shown + 2 >>) = << value >>$.
      <% elif criterion == "mallows" %>$<< rss[shown] >>/<< s2 >> - << n >> + 2(<< shown + 2 >>) = << value >>$.
      <% else %>$[<< rss[shown] >> + << "2" if criterion == "cp" else rf"\ln({n})" >>(<< shown + 1 >>)(<< s2 >>)]/<< n >> = << value >>$.<% endif %>
  - Compare: |
      The same working for each model gives:

      << row_table({"$d$": d, name: round(values, 2)}) >>

      The smallest value is at $d = << size >>$, so that model is selected.
