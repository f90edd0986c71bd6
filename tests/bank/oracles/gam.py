from scipy.special import expit

from tests.bank.registry import oracle


@oracle("gam/odds-ratio")
def odds_ratio(v):
    a, b = expit(v.intercept + v.first + v.second + v.third)
    return {"first-probability": a, "second-probability": b, "ratio": a * (1 - b) / (b * (1 - a))}
