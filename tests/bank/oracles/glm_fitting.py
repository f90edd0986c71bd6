import warnings

import statsmodels.api as sm

from tests.bank.registry import oracle

FAMILIES = {
    "normal": sm.families.Gaussian,
    "poisson": sm.families.Poisson,
    "bernoulli": sm.families.Binomial,
    "binomial": sm.families.Binomial,
    "gamma": sm.families.Gamma,
    "inverse gaussian": sm.families.InverseGaussian,
}
LINKS = {
    "identity": sm.families.links.Identity,
    "log": sm.families.links.Log,
    "logit": sm.families.links.Logit,
    "cloglog": sm.families.links.CLogLog,
    "inverse": sm.families.links.InversePower,
    "sqrt": sm.families.links.Sqrt,
}


def glm_model(family, link, y, X, **options):
    with warnings.catch_warnings():
        # It warns of any link that could leave the family's range.
        warnings.simplefilter("ignore")
        return sm.GLM(y, X, FAMILIES[family](LINKS[link](), check_link=False), **options)


@oracle("glm/score-noncanonical")
def score(v):
    model = glm_model(v.family, v.link, v.y, sm.add_constant(v.x, has_constant="add"))
    return {"score": model.score(v.beta, scale=v.phi)}
