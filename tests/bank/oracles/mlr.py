"""Each oracle builds a sample that has the printed summaries, and lets statsmodels fit it."""

import numpy as np
import statsmodels.api as sm
from scipy import stats
from scipy.linalg import orth
from scipy.optimize import brentq

from tests.bank.oracles.slr import fit, sample_with, table_t, verdict
from tests.bank.registry import oracle


def sample_explaining(n, pieces, error_squares):
    """A response and uncorrelated predictors, each of which explains its piece of the total."""
    *predictors, residuals = sample_with(n, np.eye(len(pieces) + 1))
    return np.sqrt(pieces) @ predictors + np.sqrt(error_squares) * residuals, predictors


def fit_explaining(n, k, regression_squares, error_squares):
    y, predictors = sample_explaining(n, np.full(k, regression_squares / k), error_squares)
    return fit(y, *predictors)


def fit_reaching(n, k, statistic, value):
    """The fit whose named statistic, which must rise with R², has this value."""

    def model(share):
        return fit_explaining(n, k, share, 1 - share)

    return model(brentq(lambda r2: getattr(model(r2), statistic) - value, 0.05, 0.95, xtol=1e-9))


def fit_from_deviations(n, k, s, s_y):
    error = (n - k - 1) * s**2
    return fit_explaining(n, k, (n - 1) * s_y**2 - error, error)


def design_with(n, gram):
    """Columns with these sums of squares and products, and a unit residual orthogonal to them."""
    *columns, residual = sample_with(n, np.eye(len(gram) + 1))
    return (np.linalg.cholesky(gram) @ columns).T, residual


@oracle("mlr/normal-equations")
def normal_equations(v):
    if v.case == "hat":
        model = sm.OLS(v.y, orth(v.H, rcond=1e-9)).fit()
        return {"fitted": model.fittedvalues[v.i], "residual": model.resid[v.i]}
    X, residual = design_with(v.n, v.gram if v.case == "centred" else np.linalg.inv(v.gram_inverse))
    y = np.linalg.lstsq(X.T, v.Xy)[0] + residual
    model = sm.OLS(y, X).fit()
    return {"coefficient": model.params[v.j], "prediction": model.predict([1, *v.x0])[0]}


@oracle("mlr/coefficient-inference")
def coefficient_inference(v):
    if v.case == "inverse":
        unscaled, error = v.unscaled.round(2), v.error_given
    else:
        # With an error mean square of 1, the covariance matrix is the inverse of X'X.
        unscaled = np.diag(v.errors**2) if v.case == "output" else v.covariance_given
        error = v.n - len(v.b)
    X, residual = design_with(v.n, np.linalg.inv(unscaled))
    model = sm.OLS(X @ v.b + np.sqrt(error) * residual, X).fit()
    test = model.t_test((v.weights, v.null))
    return {
        "standard-error": test.sd.item(),
        "statistic": test.tvalue.item(),
        "conclusion": verdict(test.pvalue < 0.05),
        "limit": test.effect.item() + v.end * table_t(0.025, model) * test.sd.item(),
    }


@oracle("mlr/r2-adjusted")
def r2_adjusted(v):
    if v.case == "sums":
        model = fit_explaining(v.n, v.k, v.regression, v.error)
    elif v.case == "determination":
        model = fit_explaining(v.n, v.k, v.R2_given, 1 - v.R2_given)
    elif v.case == "deviations":
        model = fit_from_deviations(v.n, v.k, v.s, v.s_y)
    else:
        model = fit_reaching(v.n, v.k, "rsquared_adj", v.adjusted_given)
    saved = v.cut * model.ssr
    second = fit_explaining(v.n, v.k + v.extra, model.ess + saved, model.ssr - saved)
    return {
        "adjusted": model.rsquared_adj,
        "unadjusted": model.rsquared,
        "second": second.rsquared_adj,
    }


@oracle("mlr/f-overall")
def f_overall(v):
    if v.case == "determination":
        model = fit_explaining(v.n, v.k, v.R2_given, 1 - v.R2_given)
    elif v.case == "table":
        model = fit_explaining(v.n, v.k, v.total_given - v.error_given, v.error_given)
    elif v.case == "sequential":
        y, predictors = sample_explaining(v.n, v.pieces, v.error_given)
        model = fit(y, *predictors)
    elif v.case == "deviations":
        model = fit_from_deviations(v.n, v.k, v.s, v.s_y)
    else:
        model = fit_reaching(v.n, v.k, "fvalue", v.F_given)
    return {
        "statistic": model.fvalue,
        "conclusion": verdict(model.f_pvalue < 0.05),
        "determination": model.rsquared,
    }


@oracle("mlr/f-partial")
def f_partial(v):
    """A Wald test in the larger model, which never fits the smaller one."""
    if v.case == "sequential":
        pieces, error = [*v.kept_pieces, *v.added_pieces], v.full_given
    else:
        reduced, error = {
            "error": v.errors,
            "regression": v.total - v.explained,
            "determination": 1 - v.R2,
            "deviations": v.s**2 * (v.n - 1 - np.array([v.kept, v.k])),
        }[v.case]
        pieces = [*np.ones(v.kept), *np.full(v.q, (reduced - error) / v.q)]
    y, predictors = sample_explaining(v.n, pieces, error)
    test = fit(y, *predictors).f_test(np.eye(v.k + 1)[-v.q :])
    return {"statistic": test.fvalue, "conclusion": verdict(test.pvalue < 0.05)}


@oracle("mlr/dummies-interactions")
def dummies_interactions(v):
    """Predict from the printed rows, and really refit with the other base level."""
    printed = dict(zip(v.names, v.estimates, strict=True))
    _, _, slope_name, factor, levels, _ = v.setting

    def row(x, level, base):
        entries = {"(Intercept)": 1, slope_name: x}
        for coded in levels:
            if coded != base:
                entries[factor + coded] = level == coded
                entries[f"{slope_name}:{factor}{coded}"] = x * (level == coded)
        return entries

    def predicted(x, level):
        return sum(printed[name] * entry for name, entry in row(x, level, v.base).items())

    def gap(x):
        return predicted(x, v.first) - predicted(x, v.other)

    if v.asked == "crossing":
        return {"crossing": brentq(gap, 0, 20)}
    points = [(x, level) for x in range(3) for level in levels]
    rows = [row(*point, v.other) for point in points]
    refit = sm.OLS([predicted(*point) for point in points], [[*r.values()] for r in rows]).fit()
    recoded = dict(zip(rows[0], refit.params, strict=True))
    return {
        "slope": predicted(1, v.first) - predicted(0, v.first),
        "prediction": predicted(v.x0, v.first),
        "difference": gap(v.x0),
        "recoded-shift": recoded[factor + v.first],
        "recoded-tilt": recoded[f"{slope_name}:{factor}{v.first}"],
    }


@oracle("mlr/partial-correlation")
def partial_correlation(v):
    """The correlation between the residuals of y and of x on the other predictors."""
    if v.case == "pairwise":
        correlations = [[1, v.r_yx, v.r_yz], [v.r_yx, 1, v.r_xz], [v.r_yz, v.r_xz, 1]]
        y, x, *others = sample_with(v.n, correlations)
    elif v.case == "plot":
        return {"partial": stats.pearsonr(v.u, v.v).statistic}
    else:
        x, residual, *others = sample_with(v.n, np.eye(v.k + 1))
        if v.case == "output":
            residual *= v.errors[v.j] / fit(residual, x, *others).bse[1]
        else:
            x *= np.sqrt(v.reduced - v.full) / abs(v.b[v.j])
            residual *= np.sqrt(v.full)
        x += sum(others)
        y = v.b[v.j] * x + sum(others) + residual
    return {"partial": np.corrcoef(fit(y, *others).resid, fit(x, *others).resid)[0, 1]}


@oracle("mlr/transformed-variables")
def transformed_variables(v):
    """Two predictions for a change, and a central difference for an elasticity."""
    response_logged = v.model in ["log-linear", "log-log"]
    x_logged = v.model in ["log-log", "linear-log"]

    def predicted(x):
        fitted = v.b0 + v.b1 * (np.log(x) if x_logged else x) + v.b2 * x**2 + v.b3
        return np.exp(fitted) if response_logged else fitted

    before, after = predicted(v.x0), predicted(v.x0 * (1 + v.growth) if x_logged else v.x1)
    below, above = np.log(predicted(v.x0 * np.exp([-1e-5, 1e-5])))
    return {
        "change": after / before - 1 if response_logged else after - before,
        "elasticity": (above - below) / 2e-5,
    }


def indicators(levels):
    """Sum-to-zero coding, so that dropping a main effect leaves the interaction as it was."""
    dummies = np.eye(levels.max() + 1)[levels]
    return list((dummies[:, 1:] - dummies[:, :1]).T)


def scaled(column, squares):
    return column * np.sqrt(squares / (column @ column))


def one_factor_sample(v):
    groups = [
        mean + np.sqrt(variance) * stats.zscore(np.arange(size), ddof=1)
        for size, mean, variance in zip(v.sizes, v.means, v.variances, strict=True)
    ]
    return np.concatenate(groups), indicators(np.repeat(range(v.a), v.sizes.astype(int))), []


def two_factor_sample(v):
    row, column, replicate = np.indices((v.a, v.b, v.replicates)).reshape(3, -1)
    first, second = indicators(row), indicators(column)
    both = [f * s for f in first for s in second]
    if v.case == "unreplicated":
        assert np.isclose(v.cells.var() * v.cells.size, v.total_given)
        return v.cells[row, column], first, second
    y = scaled(replicate - replicate.mean(), v.error_given)
    if v.case == "cells":
        y += v.cells[row, column]
    else:
        y += sum(map(scaled, [first[0], second[0], both[0]], v.pieces))
    return (y, both, first + second) if v.interaction else (y, first, second + both)


def covariate_sample(v):
    neither, factor_only, covariate_only, both = v.fits
    factor = indicators(np.arange(v.n) % v.a)
    between = scaled(factor[0] - factor[0].mean(), 1)
    first, second = np.random.default_rng(0).normal(size=(2, v.n))
    within = scaled(fit(first, *factor).resid, 1)
    residual = scaled(fit(second, within, *factor).resid, both)
    y = scaled(between, neither - factor_only) + scaled(within, factor_only - both) + residual

    def covariate(angle):
        return np.cos(angle) * within + np.sin(angle) * between

    # The covariate explains most at this angle, and nothing a right angle away.
    best = np.arctan2(y @ between, y @ within)
    angle = brentq(lambda a: fit(y, covariate(a)).ssr - covariate_only, best - np.pi / 2, best)
    return y, factor, [covariate(angle)]


@oracle("mlr/anova-factors")
def anova_factors(v):
    samples = {"one-way": one_factor_sample, "covariate": covariate_sample}
    y, tested, kept = samples.get(v.case, two_factor_sample)(v)
    full, reduced = fit(y, *kept, *tested), fit(y, *kept)
    return {
        "squares": reduced.ssr - full.ssr,
        "degrees": full.df_resid,
        "statistic": full.compare_f_test(reduced)[0],
    }
