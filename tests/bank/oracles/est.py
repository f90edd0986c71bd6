from functools import cache
from math import comb

import numpy as np
import sympy
from scipy import stats
from scipy.integrate import quad
from scipy.optimize import brentq, fsolve, minimize_scalar
from sklearn.neighbors import KernelDensity
from sympy import exp, log

from tests.bank.registry import oracle

X, THETA, N, T, Y, P = sympy.symbols("x theta n T y p", positive=True)
S = sympy.Symbol("S", real=True)

# The trapezium rule in ln x is accurate to many figures for a smooth density on x > 0.
LOG_STEP = 0.02
LOG_GRID = np.exp(np.arange(-30, 30, LOG_STEP))


def maximiser(loglik, low, high):
    options = {"xatol": 1e-11}
    return minimize_scalar(lambda t: -loglik(t), bounds=(low, high), options=options).x


@cache
def likelihood_formulas(law, k):
    density = {
        "power": (THETA + k) * X ** (THETA + k - 1),
        "pareto": THETA * k**THETA / X ** (THETA + 1),
        "gamma": X ** (k - 1) * exp(-X / THETA) / (sympy.gamma(k) * THETA**k),
        "weibull": k * X ** (k - 1) / THETA**k * exp(-((X / THETA) ** k)),
    }[law]
    one = sympy.expand_log(log(density), force=True).subs(log(X), S / N)
    loglik = N * one.subs(X ** (k if law == "weibull" else 1), T / N)
    (estimator,) = sympy.solve(loglik.diff(THETA), THETA)
    return {"log-likelihood": loglik, "estimator": estimator}


@oracle("est/mle-complete")
def mle_complete(v):
    k, x = v.k, v.x
    if v.task == "formula":
        return likelihood_formulas(v.law, k)
    if v.law == "lognormal":
        sigma, _, scale = stats.lognorm.fit(x, floc=0)
        return {"estimate": sigma**2, "moment": stats.lognorm.mean(sigma, scale=scale)}
    family, arguments = {
        "power": (stats.powerlaw, lambda t: (t + k,)),
        "pareto": (stats.pareto, lambda t: (t, 0, k)),
        "gamma": (stats.gamma, lambda t: (k, 0, t)),
        "weibull": (stats.weibull_min, lambda t: (k, 0, t)),
        "boundary": (stats.powerlaw, lambda t: (k, 0, t)),
    }[v.law]
    if v.law == "boundary":
        grid = np.arange(1, 120, 0.25)
        estimate = grid[family.logpdf(x[:, None], *arguments(grid)).sum(axis=0).argmax()]
    else:
        estimate = maximiser(lambda t: family.logpdf(x, *arguments(t)).sum(), 0.1, 60)
    fitted = arguments(estimate)
    return {
        "estimate": estimate,
        "probability": family.sf(v.point, *fitted),
        "moment": family.var(*fitted),
    }


@oracle("est/mle-censored-truncated")
def mle_censored_truncated(v):
    if v.case == "grouped":
        edges = v.start + v.width * np.arange(3)

        def grouped(t):
            cells = -np.diff([*stats.expon.sf(edges, scale=t), 0]) / stats.expon.sf(v.start, 0, t)
            return v.counts @ np.log(cells)

        above = [P ** sympy.Rational(int(edge), v.width) for edge in edges] + [0]
        formula = sum(
            int(c) * log((above[i] - above[i + 1]) / above[0]) for i, c in enumerate(v.counts)
        )
        return {"log-likelihood": formula, "estimate": maximiser(grouped, 0.5, 200)}
    family, arguments = {
        "exponential": (stats.expon, lambda t: (0, t)),
        "weibull": (stats.weibull_min, lambda t: (2, 0, t)),
        "pareto": (stats.lomax, lambda t: (t, 0, v.scale)),
    }[v.case]
    losses, capped, deductibles = v.paid + v.deductible, v.paid == v.limit, v.deductible

    def loglik(t):
        a = arguments(t)
        seen = np.where(capped, family.logsf(losses, *a), family.logpdf(losses, *a))
        return (seen - family.logsf(deductibles, *a)).sum()

    survival = exp(-X / THETA)
    formula = sum(
        log((survival if is_capped else -survival.diff(X)).subs(X, loss) / survival.subs(X, d))
        for loss, is_capped, d in zip(losses, capped, deductibles, strict=True)
        if v.case == "exponential"
    )
    return {"log-likelihood": formula, "estimate": maximiser(loglik, 0.3, 60)}


@oracle("est/moments-percentiles")
def moments_percentiles(v):
    if v.law in ("gamma", "pareto", "lognormal"):
        family, low, high = {
            "gamma": (stats.gamma, 0.1, 500),
            "pareto": (stats.lomax, 2.01, 50),
            "lognormal": (stats.lognorm, 0.1, 3),
        }[v.law]
        sums = [v.x.sum(), (v.x**2).sum()] if v.law == "gamma" else [v.first_sum, v.second_sum]
        first, second = np.array(sums) / v.n

        def mismatch(shape):
            mean, variance = family.stats(shape)
            return (variance + mean**2) * (first / mean) ** 2 - second

        shape = brentq(mismatch, low, high)
        scale = first / family.mean(shape)
        return {"shape": shape, "scale": np.log(scale) if v.law == "lognormal" else scale}
    q = np.quantile(v.x, v.levels, method="weibull")
    if v.law == "exponential":
        return {"percentile": q[1], "scale": q[1] / stats.expon.ppf(v.levels[1])}
    family = stats.weibull_min if v.law == "weibull" else stats.fisk

    def misfit(logs):
        return np.log(family.ppf(v.levels, np.exp(logs[0]), scale=np.exp(logs[1])) / q)

    shape, scale = np.exp(fsolve(misfit, [0.3, np.log(q[1])]))
    return {"percentile": q[1], "shape": shape, "scale": scale}


def linear_estimator(kind, which, n, v):
    """The weights on X_1, …, X_n and the added constant."""
    mean, place = np.full(n, 1 / n), np.arange(1, n + 1)
    one, two, three, last = (1.0 * (place == i) for i in (1, 2, 3, n))
    return [
        [
            (mean, 0),
            ((1 - one) / (n - 1), 0),
            (mean + (one - two) / n, 0),
            (2 * place / (n * (n + 1)), 0),
        ],
        [
            (n * mean / (n + v.extra + 3), 0),
            (mean, v.added_count / n),
            (n * mean / (n - 1), 0),
            (mean + one / n, 0),
        ],
        [
            ((one + last) / 2, 0),
            ((one + mean) / 2, 0),
            (2 * one - two, 0),
            ((one + 2 * two + three) / 4, 0),
        ],
        [(mean, v.added_count), ((one + two) / 3, 0), (mean / 2, 0), (one, 1 / n)],
    ][kind][which]


def description(kind, which, v):
    weights, constant = linear_estimator(kind, which, 6, v)
    unbiased = np.isclose(weights.sum() + constant, 1)
    weights, constant = linear_estimator(kind, which, 5000, v)
    consistent = (weights.sum() + constant - 1) ** 2 + weights @ weights < 1e-3
    if unbiased:
        return "Unbiased and consistent" if consistent else "Unbiased but not consistent"
    return "Biased but consistent" if consistent else "Biased and not consistent"


def relative_efficiency(v):
    n = v.n
    if v.rival == "weighted":
        equal = np.full(len(v.weights), 1 / len(v.weights))
        return equal @ equal / (v.weights @ v.weights)
    parent = stats.uniform if v.rival == "maximum" else stats.expon
    mean, variance = order_moments(parent, n, n if v.rival == "maximum" else 1)
    return parent.var() / n / parent.mean() ** 2 / (variance / mean**2)


@oracle("est/bias-mse")
def bias_mse(v):
    if v.case == "properties":
        pairs = zip(v.kinds.astype(int), v.picks.astype(int), strict=True)
        return {"properties": [description(kind, which, v) for kind, which in pairs]}
    if v.case == "efficiency":
        return {"efficiency": relative_efficiency(v)}
    n, divisor = v.n, v.divisor

    def errors(t):
        if v.case == "shrunk":
            counts = np.arange(400)
            error, chance = (counts + v.added_count) / divisor - t, stats.poisson.pmf(counts, n * t)
            return chance @ error, chance @ error**2
        family, *arguments = {
            "total": (stats.gamma, n * v.shape, -t, t / divisor),
            "maximum": (stats.powerlaw, n, -t, t * v.multiple),
            "variance": (stats.chi2, n - 1, -t, t / divisor),
        }[v.case]
        return family.moment(1, *arguments), family.moment(2, *arguments)

    if v.shown == "number":
        return dict(zip(["bias", "mse"], errors(v.value), strict=True))
    points = [1, 2, 3, 4]
    fits = np.polyfit(points, [errors(t) for t in points], 3).T
    bias, mse = (sum(c * THETA**j for j, c in enumerate(fit[::-1])) for fit in fits)
    return {"bias": bias, "mse": mse}


def information_by_summing(law, k, t):
    """The variance of the score, and the slope of the function to be estimated."""
    family, arguments, goal = {
        "gamma": (stats.gamma, lambda t: (k, 0, t), lambda t: stats.gamma.var(k, 0, t)),
        "weibull": (stats.weibull_min, lambda t: (k, 0, t), lambda t: 1 / t),
        "pareto": (stats.lomax, lambda t: (t, 0, k), lambda t: stats.lomax.mean(t, 0, k)),
        "lognormal": (stats.lognorm, lambda t: (np.sqrt(t), 0, np.exp(k)), np.sqrt),
        "poisson": (stats.poisson, lambda t: (k * t,), lambda t: stats.poisson.pmf(0, k * t)),
        "binomial": (stats.binom, lambda t: (k, t), lambda t: stats.binom.pmf(0, k, t)),
        "negative binomial": (
            stats.nbinom,
            lambda t: (k, 1 / (1 + t)),
            lambda t: stats.nbinom.var(k, 1 / (1 + t)),
        ),
    }[law]
    if isinstance(family, stats.rv_discrete):
        x, width, chance = np.arange(200), 1, family.pmf
    else:
        x, width, chance = LOG_GRID, LOG_GRID * LOG_STEP, family.pdf
    h = 1e-5 * t
    # The information is also 4 times the total squared slope of the root of the density.
    slope = (np.sqrt(chance(x, *arguments(t + h))) - np.sqrt(chance(x, *arguments(t - h)))) / (
        2 * h
    )
    return 4 * np.sum(slope**2 * width), (goal(t + h) - goal(t - h)) / (2 * h)


@cache
def information_formulas(law, k):
    """X stands for the sufficient statistic, whose mean is where the score is zero."""
    log_density, goal = {
        "gamma": (-X / THETA - k * log(THETA), k * THETA**2),
        "weibull": (-X / THETA**k - k * log(THETA), 1 / THETA),
        "pareto": (log(THETA) - THETA * X, k / (THETA - 1)),
        "lognormal": (-log(THETA) / 2 - X / (2 * THETA), sympy.sqrt(THETA)),
        "poisson": (X * log(k * THETA) - k * THETA, exp(-k * THETA)),
        "binomial": (X * log(THETA) + (k - X) * log(1 - THETA), (1 - THETA) ** k),
        "negative binomial": (X * log(THETA) - (X + k) * log(1 + THETA), k * THETA * (1 + THETA)),
    }[law]
    score = log_density.diff(THETA)
    mean = -score.subs(X, 0) / score.diff(X)
    return -score.diff(THETA).subs(X, mean), goal.diff(THETA)


@oracle("est/information-bound")
def information_bound(v):
    information, slope = information_by_summing(v.law, v.k, v.value)
    n = v.observed
    if v.shown == "formula":
        formulas = information_formulas(v.law, v.k)
        assert np.allclose([float(f.subs(THETA, v.value)) for f in formulas], [information, slope])
        (information, slope), n = formulas, N
    slope = slope if v.target == "function" else 1
    return {"information": information, "bound": slope**2 / (n * information)}


DENSITIES = [
    lambda x, t: t**2 * x * np.exp(-t * x),
    lambda x, t: t * (1 - t) ** x,
    lambda x, t: 2 * x / t * np.exp(-(x**2) / t),
    lambda x, t: t * x ** (t - 1),
    lambda x, t: t / x ** (t + 1),
    lambda x, t: t / (1 + x) ** (t + 1),
    lambda x, t: 3 * x**2 / t**3 * (x < t),
    lambda x, t: np.exp(t - x) * (x > t),
    lambda x, t: 2 * t**2 / x**3 * (x > t),
    lambda x, t: np.exp(x) / np.expm1(t) * (x < t),
    lambda x, t: t / x**2 * np.exp(-t / x),
    lambda x, t: np.sqrt(t / np.pi) * np.exp(-t * x**2),
]
STATISTICS = {
    r"$\sum X_i$": np.sum,
    r"$\sum X_i^2$": lambda x: np.sum(x**2),
    r"$\sum 1/X_i$": lambda x: np.sum(1 / x),
    r"$\prod X_i$": np.prod,
    r"$\prod (1 + X_i)$": lambda x: np.prod(1 + x),
    r"$\max X_i$": np.max,
    r"$\min X_i$": np.min,
}


@cache
def sufficient_statistic(family):
    """The one statistic for which two samples that share it have proportional likelihoods."""
    sample, grid = np.array([0.3, 0.5, 0.7]), np.linspace(0.051, 0.951, 91)
    found = []
    for name, statistic in STATISTICS.items():

        def gap(last, statistic=statistic):
            return statistic(np.array([0.34, 0.52, last])) - statistic(sample)

        last = brentq(gap, 0.1, 0.95)
        a, b = (
            DENSITIES[family](x[:, None], grid).prod(axis=0)
            for x in (sample, np.array([0.34, 0.52, last]))
        )
        if np.allclose(a / a.sum(), b / b.sum(), atol=0):
            found.append(name)
    (only,) = found
    return only


@cache
def best_estimator(law, k, power):
    density, end = {
        "weibull": (k * X ** (k - 1) / THETA * exp(-(X**k) / THETA), np.inf),
        "gamma": (X ** (k - 1) * exp(-X / THETA) / (sympy.gamma(k) * THETA**k), np.inf),
        "pareto": (THETA * k**THETA / (X + k) ** (THETA + 1), np.inf),
        "power": (k * THETA * X ** (k * THETA - 1), 1),
        "inverse": (k * THETA / X ** (k + 1) * exp(-THETA / X**k), np.inf),
    }[law]
    direction = 1 if law in ("weibull", "gamma") else -1

    def mean_at_two(formula):
        return quad(sympy.lambdify(X, formula * density.subs(THETA, 2), "math"), 0, end)[0]

    # The score at θ = 1 is a linear function of K, with mean 0 there.
    score = sympy.expand_log(log(density), force=True).diff(THETA).subs(THETA, 1)
    term = 1 + score * round((2**direction - 1) / mean_at_two(score), 9)
    shape = round(1 / (mean_at_two(term**2) / mean_at_two(term) ** 2 - 1))
    j = direction * power
    unbiased = (shape * T) ** j * sympy.gamma(shape * N) / sympy.gamma(shape * N + j)
    return {"term": term, "estimator": unbiased}


@oracle("est/sufficiency-mvue")
def sufficiency_mvue(v):
    if v.task == "match":
        return {"sufficient": [sufficient_statistic(int(i)) for i in v.families]}
    if v.task == "formula":
        return best_estimator(v.law, v.k, v.power)
    n = len(v.data)
    if v.law == "ceiling":
        return {"estimate": v.data.max() / order_moments(stats.powerlaw(v.k), n, n)[0]}
    if v.law == "floor":
        return {"estimate": v.data.min() - order_moments(stats.expon(0, v.k), n, 1)[0]}
    # Rao-Blackwell: average an unbiased function of the first year, given the total.
    first = np.arange(v.data.sum() + 1)
    unbiased = first == 0 if v.law == "no claim" else first * (first - 1)
    return {"estimate": stats.binom.pmf(first, v.data.sum(), 1 / n) @ unbiased}


def order_moments(parent, n, rank):
    """The mean and variance of an order statistic, by integrating its survival function."""
    nodes, weights = np.polynomial.legendre.leggauss(120)
    half = parent.isf(1e-15) / 2
    y = half * (nodes + 1)
    above = half * weights * stats.binom.cdf(rank - 1, n, parent.cdf(y))
    return above.sum(), 2 * y @ above - above.sum() ** 2


@oracle("est/order-statistics")
def order_statistics(v):
    n, r, scale = v.n, v.r, v.scale
    if v.task == "density":
        above = {
            "exponential": exp(-Y / scale),
            "uniform": 1 - Y / scale,
            "pareto": (scale / (Y + scale)) ** v.shape,
        }[v.law]
        below = sum(comb(n, j) * (1 - above) ** j * above ** (n - j) for j in range(r, n + 1))
        return {"density": below.diff(Y)}
    parent = {
        "exponential": lambda: stats.expon(0, scale),
        "uniform": lambda: stats.uniform(0, scale),
        "pareto": lambda: stats.lomax(v.shape, 0, scale),
    }[v.law]()
    if v.task == "probability":
        below = stats.beta.cdf(parent.cdf(v.point), r, n + 1 - r)
        return {"probability": below if v.side == "below" else 1 - below}
    return {"moment": order_moments(parent, n, r)[v.task == "variance"]}


@oracle("est/kernel-density")
def kernel_density(v):
    name = {"uniform": "tophat", "triangular": "linear", "gaussian": "gaussian"}[v.kernel]
    fit = KernelDensity(kernel=name, bandwidth=v.b).fit(v.x[:, None])
    if v.kernel == "gaussian":
        areas = stats.norm.cdf(v.point, v.x, v.b).round(4)
    elif v.kernel == "uniform":
        areas = stats.uniform.cdf(v.point, v.x - v.b, 2 * v.b)
    else:
        areas = stats.triang.cdf(v.point, 0.5, v.x - v.b, 2 * v.b)
    return {"density": np.exp(fit.score([[v.point]])), "distribution": areas.mean()}
