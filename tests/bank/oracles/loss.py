import numpy as np
from scipy import stats

from tests.bank.registry import oracle


def loss_points(v, bends):
    """This year's losses and their weights: quadrature that is split where a payment bends."""
    growth = 1 + v.inflation
    if v.law == "discrete":
        return growth * v.sizes, v.chances
    family, *shape = {
        "exponential": [stats.expon],
        "pareto": [stats.lomax, v.shape],
        "uniform": [stats.uniform],
    }[v.law]
    end = family.isf(1e-18, *shape, scale=v.scale)
    edges = np.unique([0, *np.array(bends) / growth, *np.geomspace(100, end, 25)])
    edges = edges[edges <= end * (1 + 1e-12)]
    nodes, weights = np.polynomial.legendre.leggauss(16)
    half = np.diff(edges)[:, None] / 2
    x = edges[:-1, None] + half * (nodes + 1)
    return growth * x.ravel(), (half * weights * family.pdf(x, *shape, scale=v.scale)).ravel()


@oracle("loss/coverage")
def coverage(v):
    d, share = v.d, v.coinsurance
    x, weights = loss_points(v, [d, v.limit, d + v.limit / share])
    paid = {
        "ordinary": share * np.maximum(x - d, 0),
        "franchise": np.where(x > d, x, 0),
        "largest payment": np.clip(share * (x - d), 0, v.limit),
        "largest loss": share * np.maximum(np.minimum(x, v.limit) - d, 0),
    }[v.cover]
    counted = (paid > 0) | (v.asked == "per loss")
    return {
        "limited": weights @ np.minimum(x, d),
        "payment": np.average(paid[counted], weights=weights[counted]),
        "elimination": 1 - weights @ paid / (weights @ x),
    }


@oracle("loss/aggregate")
def aggregate(v):
    counts = np.arange(120)
    chances = {
        "binomial": stats.binom.pmf(counts, v.m, v.q),
        "negative binomial": stats.nbinom.pmf(counts, v.r, 1 / (1 + v.beta)),
        "table": np.pad(v.count_chances, (0, len(counts) - 4)),
    }[v.frequency]
    if v.asked == "exact":
        # The total's generating function is the count's, taken at the claim size's.
        size = np.polynomial.Polynomial([0, *v.size_chances])
        total = np.polynomial.Polynomial(chances[:8])(size)
        return {"exact": 1 - total.coef[: v.most + 1].sum()}
    first, second = {
        "gamma": [stats.gamma.moment(j, v.shape, scale=v.scale) for j in (1, 2)],
        "uniform": [stats.uniform.moment(j, scale=v.ceiling) for j in (1, 2)],
        "moments": [v.given_mean, v.given_mean**2 + v.given_deviation**2],
        "discrete": [v.size_chances @ v.sizes**j for j in (1, 2)],
    }[v.severity]
    # Given k claims, the squared total has k squares and k(k - 1) cross products.
    one_mean = chances @ counts * first
    one_square = chances @ (counts * second + counts * (counts - 1) * first**2)
    mean, deviation = v.policies * one_mean, np.sqrt(v.policies * (one_square - one_mean**2))
    return {
        "mean": mean,
        "deviation": deviation,
        "tail": stats.norm.sf(round((v.threshold - mean) / deviation, 2)).round(4),
        "percentile": mean + stats.norm.ppf(v.level).round(3) * deviation,
    }
