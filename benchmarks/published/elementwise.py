"""Published functions of one element."""

from .record import Published, positive

_WAVES = (-1e4, 1e4)  # as far as sines are accurate
_OSCILLATING = "Noel et al., 2021"
_PADE = {
    **{"a_0": 0.0298, "a_1": 0.6184, "a_2": 2.3234, "a_3": 3.052, "a_4": 1.4855, "a_5": 0.251},
    **{"b_1": 1.142, "b_2": 4.3932, "b_3": 0.8715, "b_4": 0.3472},
}

# fmt: off
ELEMENTWISE = (
    Published("Serf", "Nag and Bhattacharyya, 2021", "x erf(ln(1 + e^x))",
              r"f(x) = x \operatorname{erf}(\ln(1 + e^x))"),
    Published("Logish", "Zhu et al., 2021", "x ln(1 + sigmoid(x))",
              r"\mathrm{Logish}(x) = x \cdot \ln\left[1 + \sigma(x)\right]"),
    Published("Smish", "Wang et al., 2022", "x tanh(ln(1 + sigmoid(x)))",
              r"f(x) = x \cdot \tanh\left[\ln\left(1 + \text{sigmoid}(x)\right)\right]"),
    Published("TanhExp", "Liu and Di, 2020", "x tanh(e^x)", r"f(x) = x \tanh(e^{x})"),
    Published("Phish", "Naveen, 2022", "x tanh(GELU(x))", r"f(x) = x\tanh(\mathrm{GELU}(x))"),
    Published("ELiSH", "Basirat and Roth, 2018",
              "x / (1 + e^-x) if x >= 0 else (e^x - 1) / (1 + e^-x)",
              r"""y(x) = \begin{cases} \frac{x}{1 + e^{-x}} & x \geq 0 \\
                  \frac{e^x - 1}{1 + e^{-x}} & x < 0 \end{cases}"""),
    Published("HardELiSH", "Basirat and Roth, 2018",
              "x max(0, min(1, (x + 1)/2)) if x >= 0 else (e^x - 1) max(0, min(1, (x + 1)/2))",
              r"""y(x) = \begin{cases} x \times \max(0, \min(1, \frac{x + 1}{2})) & x \geq 0 \\
                  (e^x - 1) \times \max(0, \min(1, \frac{x + 1}{2})) & x < 0 \end{cases}"""),
    Published("GCU", _OSCILLATING, "z cos(z)", r"C(z) = z \cos z", domain=_WAVES),
    Published("SQU", _OSCILLATING, "z² + z", r"$f(z) = z^2 + z$"),
    Published("NCU", _OSCILLATING, "z - z³", r"$f(z) = z - z^3$"),
    Published("DSU", _OSCILLATING, "(π/2) (sinc(z - π) - sinc(z + π))",
              r"f(z) = \frac{\pi}{2}(\operatorname{sinc}(z - \pi) - \operatorname{sinc}(z + \pi))",
              domain=_WAVES),
    Published("shifted sinc", _OSCILLATING, "π sinc(z - π)",
              r"f(z) = \pi\,\mathrm{sinc}(z - \pi)", domain=_WAVES),
    Published("ISRU", "Carlile et al., 2017", "x / sqrt(1 + alpha x^2)",
              r"f(x) = x\left(\frac{1}{\sqrt{1 + \alpha x^2}}\right)", {"alpha": positive(1)}),
    Published("ISRLU", "Carlile et al., 2017", "x if x >= 0 else x / sqrt(1 + alpha x^2)",
              r"""f(x) = \begin{cases} x & \text{if } x \geq 0 \\
                  x\left(\frac{1}{\sqrt{1 + \alpha x^2}}\right) & \text{if } x < 0 \end{cases}""",
              {"alpha": positive(1)}),
    Published("bent identity", "", "(√(x² + 1) - 1)/2 + x",
              r"{\displaystyle f(x)={\frac {{\sqrt {x^{2}+1}}-1}{2}}+x}",
              doubt="No paper is known."),
    Published("SMU", "Biswas et al., 2021",
              "((1 + alpha) x + (1 - alpha) x erf(mu (1 - alpha) x)) / 2",
              r"""f(x, \alpha x; \mu) = \frac{(1 + \alpha)x
                  + (1 - \alpha)x \,\text{erf}(\mu(1 - \alpha)x)}{2}""",
              {"alpha": 0.25, "mu": 1}),
    Published("SMU-1", "Biswas et al., 2021",
              "((1 + alpha) x + sqrt((1 - alpha)^2 * x^2 + mu^2)) / 2",
              r"\text{SMU-1}(x) = \frac{(1 + \alpha)x + \sqrt{(1 - \alpha)^2x^2 + \mu^2}}{2}",
              {"alpha": 0.25, "mu": positive(0.5)}, doubt="The paper starts mu far smaller."),
    Published("PELU", "Trottier et al., 2016", "(a/b) x if x >= 0 else a (exp(x/b) - 1)",
              r"""f(h) = \begin{cases} \frac{a}{b}h & \text{if } h \geq 0 \\
                  a\left(\exp\left(\frac{h}{b}\right) - 1\right) & \text{if } h < 0 \end{cases}""",
              {"a": (1, 0.1, None), "b": (1, 0.1, None)}),
    Published("SReLU", "Jin et al., 2015",
              "t_r + a_r (x - t_r) if x >= t_r else x if t_r > x > t_l else t_l + a_l (x - t_l)",
              r"""h(x_i) = \left\{\begin{array}{ll} t_i^r + a_i^r(x_i - t_i^r), & x_i \ge t_i^r \\
                  x_i, & t_i^r > x_i > t_i^l \\
                  t_i^l + a_i^l(x_i - t_i^l), & x_i \le t_i^l \end{array}\right.""",
              {"t_l": -1, "a_l": 0.2, "t_r": 1, "a_r": 0.5}),
    Published("APL", "Agostinelli et al., 2014",
              "max(0, x) + a_1 max(0, -x + b_1) + a_2 max(0, -x + b_2)",
              r"h_i(x) = \max(0, x) + a_1 \max(0, -x + b_1) + a_2 \max(0, -x + b_2)",
              {"a_1": -0.2, "b_1": -0.5, "a_2": 0.1, "b_2": 1},
              doubt="The paper's sum over hinges is written out for two."),
    Published("TeLU", "Fernandez and Mali, 2024", "x · tanh(eˣ)",
              r"\text{TeLU}(x) = x \cdot \tanh(e^x)"),
    Published("ErfAct", "Biswas et al., 2021", "x erf(alpha e^(beta x))",
              r"F_1(x; \alpha, \beta) := x\,\text{erf}(\alpha e^{\beta x})",
              {"alpha": 0.75, "beta": 0.75}),
    Published("Pserf", "Biswas et al., 2021", "x erf(gamma ln(1 + e^(delta x)))",
              r"F_2(x; \gamma, \delta) := x\,\text{erf}(\gamma \ln(1 + e^{\delta x}))",
              {"gamma": 1.25, "delta": 0.85}),
    Published("AGLU", "Alexandridis et al., 2024", "z (lambda exp(-kappa z) + 1)^(-1/lambda)",
              r"""\text{AGLU}(z, \kappa, \lambda)
                  = z \cdot (\lambda \exp(-\kappa z) + 1)^{\frac{1}{-\lambda}}""",
              {"kappa": 1, "lambda": positive(0.5)}),
    Published("APA", "Alexandridis et al., 2024", "(lambda exp(-kappa z) + 1)^(-1/lambda)",
              r"""\eta_{ad}(z, \kappa, \lambda)
                  = (\lambda \exp(-\kappa z) + 1)^{\frac{1}{-\lambda}}""",
              {"kappa": 1, "lambda": positive(0.5)}),
    Published("soft exponential", "Godfrey and Gashler, 2015",
              "-ln(1 - alpha (x + alpha))/alpha if alpha < 0 else x if alpha == 0"
              " else (e^(alpha x) - 1)/alpha + alpha",
              r"""f(\alpha, x) = \begin{cases}
                  -\frac{\ln(1 - \alpha(x + \alpha))}{\alpha} & \text{for } \alpha < 0 \\
                  x & \text{for } \alpha = 0 \\
                  \frac{e^{\alpha x} - 1}{\alpha} + \alpha & \text{for } \alpha > 0 \end{cases}""",
              {"alpha": 0.1}),
    Published("PAU", "Molina et al., 2019",
              "(a_0 + a_1 x + a_2 x^2 + a_3 x^3 + a_4 x^4 + a_5 x^5)"
              " / (1 + |b_1 x + b_2 x^2 + b_3 x^3 + b_4 x^4|)",
              r"""F(x) = \frac{a_0 + a_1x + a_2x^2 + a_3x^3 + a_4x^4 + a_5x^5}
                  {1 + \left|b_1x + b_2x^2 + b_3x^3 + b_4x^4\right|}""", dict(_PADE)),
    Published("StarReLU", "Yu et al., 2022", "s ReLU(x)² + b",
              r"\mathrm{StarReLU}(x) = s \cdot (\mathrm{ReLU}(x))^2 + b",
              {"s": 0.8944, "b": -0.4472}),
    Published("squared ReLU", "So et al., 2021", "max(0, x)^2", r"y = \max(0, x)^{2}"),
    Published("ACON-C", "Ma et al., 2020", "(p1 - p2) x sigmoid(beta (p1 - p2) x) + p2 x",
              r"f_{\text{ACON-C}}(x) = (p_1 - p_2)x \cdot \sigma[\beta(p_1 - p_2)x] + p_2x",
              {"p1": 1, "p2": 0, "beta": 1}),
    Published("xIELU", "Huang and Schlag, 2024",
              "alpha_p x^2 + 0.5x if x > 0 else alpha_n (e^x - 1) - alpha_n x + 0.5x",
              r"""\text{xIELU}(x) = \begin{cases} \alpha_p x^2 + 0.5x & \text{if } x > 0 \\
                  \alpha_n(e^x - 1) - \alpha_n x + 0.5x & \text{if } x \leq 0 \end{cases}""",
              {"alpha_p": (0.8, 0, None), "alpha_n": (0.8, 0.5, None)}),
    Published("GoLU", "Das et al., 2025", "x e^(-e^-x)", r"\mathrm{GoLU}(x) = xe^{-e^{-x}}"),
    Published("LiSHT", "Roy et al., 2019", "x · tanh(x)", r"\phi(x) = x \cdot \tanh(x)"),
    Published("E-Swish", "Alcaide, 2018", "beta x sigmoid(x)",
              r"f(x) = \beta x \ast sigmoid(x)", {"beta": 1.375}),
    Published("SERLU", "Zhang and Li, 2018", "lambda (x if x >= 0 else alpha x e^x)",
              r"""\text{SERLU}(x) = \lambda \begin{cases} x & x \geq 0 \\
                  \alpha xe^x & \text{otherwise} \end{cases}""",
              {"lambda": 1.07862, "alpha": 2.90427}),
    Published("ARiA2", "Patwardhan et al., 2018", "x (1 + e^(-beta x))^-alpha",
              r"f(x, \alpha, \beta) = x(1 + e^{-\beta x})^{-\alpha}",
              {"alpha": positive(1.5), "beta": 2}),
    Published("SineReLU", "Rodrigues, 2018", "x if x > 0 else epsilon (sin(x) - cos(x))",
              r"""f(x) = \begin{cases} x, & x > 0, \\
                  \varepsilon(\sin x - \cos x), & x \le 0. \end{cases}""",
              {"epsilon": 0.0025}, _WAVES,
              doubt="Some implementations take the larger of the two pieces instead."),
    Published("soft clipping", "Klimek and Perelstein, 2018",
              "(1/p) log((1 + e^(p x)) / (1 + e^(p (x - 1))))",
              r"SC_p(x) = \frac{1}{p}\log\left(\frac{1 + e^{px}}{1 + e^{p(x - 1)}}\right)",
              {"p": (10, 0.1, None)}),
    Published("SQNL", "Wuraola and Patel, 2018",
              "1 if x > 2 else x - x²/4 if 0 <= x <= 2 else x + x²/4 if -2 <= x < 0 else -1",
              r"""f(x) = \begin{cases} 1 & : x > 2.0 \\ x - \frac{x^2}{4} & : 0 \leq x \leq 2.0 \\
                  x + \frac{x^2}{4} & : -2.0 \leq x < 0 \\ -1 & : x < -2.0 \end{cases}"""),
    Published("SmeLU", "Shamir et al., 2020",
              "0 if x <= -beta else (x + beta)^2 / (4 beta) if |x| <= beta else x",
              r"""y = \begin{cases} 0; & x \le -\beta \\
                  \frac{(x + \beta)^2}{4\beta}; & |x| \le \beta \\ x; & x \ge \beta \end{cases}""",
              {"beta": positive(2)}),
    Published("Laplace", "Ma et al., 2022", "0.5 (1 + erf((x - mu) / (sigma √2)))",
              r"""f_{\text{laplace}}(x; \mu, \sigma) = 0.5 \times
                  \left[1 + \mathrm{erf}\left(\frac{x - \mu}{\sigma\sqrt{2}}\right)\right]""",
              {"mu": 0.707107, "sigma": positive(0.282095)}),
    Published("DyT", "Zhu et al., 2025", "gamma * tanh(alpha x) + beta",
              r"\mathrm{DyT}(\bm{x}) = \bm{\gamma} * \tanh(\alpha \bm{x}) + \bm{\beta}",
              {"alpha": 0.5, "gamma": 1, "beta": 0}),
    Published("real Gabor", "Saragadam et al., 2023", "sin(omega_0 x) exp(-(s_0 x)^2)",
              r"\psi(x) = \sin(\omega_0 x)e^{-(s_0x)^2}", {"omega_0": 10, "s_0": 10}, (-100, 100),
              doubt="It is also given with a cosine."),
    Published("FINER", "Liu et al., 2023", "sin(omega_0 (|x| + 1) x)",
              r"\sigma(x) = \sin(\omega_0(|x| + 1)x)", {"omega_0": 30}, (-10, 10)),
)
# fmt: on
