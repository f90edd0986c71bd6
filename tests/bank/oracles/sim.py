from functools import partial

import numpy as np
from scipy import stats
from scipy.optimize import minimize_scalar

from tests.bank.registry import oracle


@oracle("sim/inversion")
def inversion(v):
    u = v.u
    if v.family == "table":
        x = stats.rv_discrete(values=(range(5), v.masses)).ppf(u)
    elif v.family == "poisson":
        x = stats.poisson.ppf(u, v.rate)
    else:
        law, *shapes = {
            "exponential": [stats.expon],
            "pareto": [stats.lomax, v.shape],
            "weibull": [stats.weibull_min, v.shape],
            "rising": [stats.beta, v.shape, 1],
            "falling": [stats.beta, 1, v.shape],
        }[v.family]
        x = law.ppf(u, *shapes, scale=v.theta)
    paid = np.clip(x - v.deductible, 0, v.limit if v.asked == "limit" else np.inf)
    result = x.mean() if v.asked == "mean" else paid.sum()
    return {"counts": x, "total": x.sum(), "first": x[0], "result": result}


def density_ratio(v):
    """f / g as a function, and the interval that holds its maximum."""
    if v.family == "gamma":
        target = partial(stats.gamma.pdf, a=v.a + 1, scale=v.theta)
        proposal, end = partial(stats.expon.pdf, scale=v.proposal_mean), 20 * v.theta
    else:
        target = partial(stats.beta.pdf, a=v.a + 1, b=v.b + 1)
        proposal, end = partial(stats.beta.pdf, a=2 if v.family == "sloped" else 1, b=1), 1
    return (lambda x: target(x) / proposal(x)), (0, end)


@oracle("sim/rejection")
def rejection(v):
    if v.family == "table":
        every = v.target / v.proposal
        c, ratios = every.max(), every[v.y.astype(int) - 1]
    else:
        ratio, bounds = density_ratio(v)
        c, ratios = -minimize_scalar(lambda x: -ratio(x), bounds=bounds).fun, ratio(v.y)
    if v.asked == "accepted":
        average = v.y[c * v.u <= ratios].mean()
        return {"constant": c, "average": average, "average-share": average}
    rejected = stats.nbinom.mean(v.wanted, 1 / c)
    return {"constant": c, "effort": rejected + (v.wanted if v.counted == "generated" else 0)}
