import numpy as np
from scipy import stats
from scipy.integrate import quad
from scipy.linalg import expm
from scipy.special import betainc, roots_genlaguerre

from tests.bank.registry import oracle

COUNTS = np.arange(200)


@oracle("pp/counts")
def counts(v):
    """Sums over the joint law of the three separate pieces of the two intervals."""
    lengths = np.diff([0, v.second_start, v.first_end, v.second_end]) / 60
    grid = np.ix_(*[np.arange(40)] * 3)
    a, b, c = (stats.poisson.pmf(n, v.rate * t) for n, t in zip(grid, lengths, strict=True))
    weight, x, y = a * b * c, grid[0] + grid[1], grid[1] + grid[2]

    def mean(values):
        return (weight * values).sum()

    return {
        "mean": mean(x),
        "tail": mean(x >= v.k if v.case == "at least" else x <= v.k),
        "joint": mean((x == v.early) & (y == v.late)),
        "covariance": mean((x - mean(x)) * (y - mean(y))),
        "product": mean(x * y),
        "variance": mean((x + y - mean(x + y)) ** 2),
    }


@oracle("pp/waiting-times")
def waiting_times(v):
    late = stats.gamma.sf(v.deadline, v.n, scale=v.gap)
    # The gap in progress is conditioned on its age by integration, without assuming memorylessness.
    age = v.now - v.latest
    this_gap = quad(lambda t: t * np.exp((age - t) / v.gap) / v.gap, age, np.inf)[0]
    alive = [stats.expon.sf(t, scale=v.lives).prod() for t in (v.age, v.age + v.window)]
    # States: waiting, with the first adjuster, with the second.
    a, b = 1 / v.services
    times = np.linalg.inv(-np.array([[-a - b, a, b], [0, -a, 0], [0, 0, -b]]))[0]
    return {
        "deadline": late if v.side == "after" else 1 - late,
        "expected": v.latest + this_gap + stats.gamma.mean(v.n - v.seen - 1, scale=v.gap),
        "first-failure": 1 - alive[1] / alive[0],
        "wait": times[0],
        "total": times.sum(),
    }


@oracle("pp/thinning-races")
def thinning_races(v):
    if v.case == "race":
        # A ratio of independent gamma times has a beta law.
        share = v.rates[0] / v.rates.sum()
        first = quad(lambda t: v.rates[0] * np.exp(-v.rates.sum() * t), 0, np.inf)[0]
        return {"next": first, "race": betainc(v.wins, v.losses, share)}

    def joint(line):
        """Rows count all claims and columns the flagged ones."""
        total = COUNTS[:120, None]
        flagged = stats.binom.pmf(COUNTS[:60], total, v.shares[line])
        return stats.poisson.pmf(total, v.rates[line] * v.weeks) * flagged

    first = joint(0)
    if v.case == "total":
        return {"total": np.average(COUNTS[:120], weights=first[:, v.flagged])}
    if v.case == "split":
        law = np.diagonal(first, -v.others)
    else:
        law = np.convolve(first.sum(axis=0), joint(1).sum(axis=0))
    return {"thinned-mean": law @ np.arange(len(law)), "tail": law[v.k :].sum() / law.sum()}


@oracle("pp/conditional-arrivals")
def conditional_arrivals(v):
    """Bayes' rule on independent Poisson counts, and the beta law of an order statistic."""

    def mean(start, end):
        return quad(lambda t: v.growth * t if v.case == "rising" else v.rate, start, end)[0]

    # The given events all lie before the span ends, however far the stretch runs.
    inside, whole = mean(v.start, min(v.end, v.span)), mean(0, v.span)
    both = stats.poisson.pmf([v.k, v.n - v.k], [inside, whole - inside]).prod()
    order = (v.k, v.n + 1 - v.k)
    return {
        "count": both / stats.poisson.pmf(v.n, whole),
        "late": stats.beta.sf(v.end, *order, scale=v.span),
        "time": stats.beta.mean(*order, scale=v.span),
    }


@oracle("pp/nonhomogeneous")
def nonhomogeneous(v):
    base, slope, knots, levels, peak = v.base, v.slope, [v.knot, v.second_knot], v.levels, v.peak
    rate = {
        "linear": lambda t: base + slope * t,
        "quadratic": lambda t: base + slope * t * t,
        "ramp": lambda t: np.interp(t, [0, knots[0]], [0, 2 * slope * knots[0]]),
        "steps": lambda t: levels[np.searchsorted(knots, t)],
        "decay": lambda t: peak / (1 + t),
    }[v.shape]
    mean = quad(rate, v.start, v.end, points=knots)[0]
    # The count as a pure birth chain, run for the integrated rate.
    law = expm(mean * (np.eye(8, k=1) - np.eye(8)))[1 if v.case == "next" else 0]
    probability = {
        "exactly": law[v.k],
        "at least": 1 - law[: v.k].sum(),
        "next": law[: v.k + 1].sum(),
    }[v.case]
    return {"mean": mean, "probability": probability}


def amount_moments(v):
    if v.law == "table":
        return stats.rv_discrete(values=(v.sizes, v.weights)).stats()
    if v.law == "exponential":
        return stats.expon.stats(scale=v.scale)
    if v.law == "gamma":
        return stats.gamma.stats(v.shape, scale=v.scale)
    if v.law == "uniform":
        return stats.uniform.stats(0, v.limit)
    return v.scale, v.spread**2


@oracle("pp/compound-moments")
def compound_moments(v):
    """Conditions on each possible number of claims."""
    one_mean, one_variance = amount_moments(v)
    n = np.arange(500)
    weight = stats.poisson.pmf(n, v.rate * v.months)
    mean = weight @ (n * one_mean)
    variance = weight @ (n * one_variance + (n * one_mean - mean) ** 2)
    z = round((v.threshold - mean) / variance**0.5, 2)
    assert v.case != "tail" or np.isclose(v.tabled, z).any()
    return {
        "mean": mean,
        "variance": variance,
        "deviation": variance**0.5,
        "tail": round(stats.norm.sf(z), 4),
        "fund": mean + round(stats.norm.ppf(v.level), 3) * variance**0.5,
    }


@oracle("pp/mixed")
def mixed(v):
    """The joint law of rate and count, with a gamma rate put on quadrature nodes."""
    rates, prior = v.rates, np.array([v.low_share, 1 - v.low_share])
    if v.law == "gamma":
        nodes, weights = roots_genlaguerre(60, v.shape - 1)
        rates, prior = nodes * v.scale, weights / weights.sum()
    joint = prior * stats.poisson.pmf(COUNTS[:, None], rates * v.years)
    law = joint.sum(axis=1)
    posterior = joint[v.n] / law[v.n]
    return {
        "probability": law[v.n],
        "rate-variance": np.cov(rates, aweights=prior, ddof=0),
        "variance": np.cov(COUNTS, aweights=law, ddof=0),
        "high-risk": posterior[-1],
        "updated": posterior @ rates,
    }
