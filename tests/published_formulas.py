"""Published activations, as text and as LaTeX, with the names of their other variables.

A model wrote them from memory, as samples of notation. They were not compared with the papers.
"""

# fmt: off
PUBLISHED = {
    "Serf": ("x erf(ln(1 + e^x))", r"f(x) = x \operatorname{erf}(\ln(1 + e^x))", ""),
    "Logish": (
        "x ln(1 + sigmoid(x))",
        r"\mathrm{Logish}(x) = x \cdot \ln\left[1 + \sigma(x)\right]",
        "",
    ),
    "Smish": (
        "x tanh(ln(1 + sigmoid(x)))",
        r"f(x) = x \cdot \tanh\left[\ln\left(1 + \text{sigmoid}(x)\right)\right]",
        "",
    ),
    "TanhExp": ("x tanh(e^x)", r"f(x) = x \tanh(e^{x})", ""),
    "Phish": ("x tanh(GELU(x))", r"f(x) = x\tanh(\mathrm{GELU}(x))", ""),
    "ELiSH": (
        "x / (1 + e^-x) if x >= 0 else (e^x - 1) / (1 + e^-x)",
        r"""y(x) = \begin{cases} \frac{x}{1 + e^{-x}} & x \geq 0 \\
            \frac{e^x - 1}{1 + e^{-x}} & x < 0 \end{cases}""",
        "",
    ),
    "HardELiSH": (
        "x max(0, min(1, (x + 1)/2)) if x >= 0 else (e^x - 1) max(0, min(1, (x + 1)/2))",
        r"""y(x) = \begin{cases} x \times \max(0, \min(1, \frac{x + 1}{2})) & x \geq 0 \\
            (e^x - 1) \times \max(0, \min(1, \frac{x + 1}{2})) & x < 0 \end{cases}""",
        "",
    ),
    "GCU": ("z cos(z)", r"C(z) = z \cos z", ""),
    "SQU": ("z² + z", r"$f(z) = z^2 + z$", ""),
    "NCU": ("z - z³", r"$f(z) = z - z^3$", ""),
    "DSU": (
        "(π/2) (sinc(z - π) - sinc(z + π))",
        r"f(z) = \frac{\pi}{2}(\operatorname{sinc}(z - \pi) - \operatorname{sinc}(z + \pi))",
        "",
    ),
    "shifted sinc": ("π sinc(z - π)", r"f(z) = \pi\,\mathrm{sinc}(z - \pi)", ""),
    "ISRU": (
        "x / sqrt(1 + alpha x^2)",
        r"f(x) = x\left(\frac{1}{\sqrt{1 + \alpha x^2}}\right)",
        "alpha",
    ),
    "ISRLU": (
        "x if x >= 0 else x / sqrt(1 + alpha x^2)",
        r"""f(x) = \begin{cases} x & \text{if } x \geq 0 \\
            x\left(\frac{1}{\sqrt{1 + \alpha x^2}}\right) & \text{if } x < 0 \end{cases}""",
        "alpha",
    ),
    "bent identity": (
        "(√(x² + 1) - 1)/2 + x",
        r"{\displaystyle f(x)={\frac {{\sqrt {x^{2}+1}}-1}{2}}+x}",
        "",
    ),
    "SMU": (
        "((1 + alpha) x + (1 - alpha) x erf(mu (1 - alpha) x)) / 2",
        r"""f(x, \alpha x; \mu) = \frac{(1 + \alpha)x
            + (1 - \alpha)x \,\text{erf}(\mu(1 - \alpha)x)}{2}""",
        "alpha mu",
    ),
    "SMU-1": (
        "((1 + alpha) x + sqrt((1 - alpha)^2 * x^2 + mu^2)) / 2",
        r"\text{SMU-1}(x) = \frac{(1 + \alpha)x + \sqrt{(1 - \alpha)^2x^2 + \mu^2}}{2}",
        "alpha mu",
    ),
    "PELU": (
        "(a/b) x if x >= 0 else a (exp(x/b) - 1)",
        r"""f(h) = \begin{cases} \frac{a}{b}h & \text{if } h \geq 0 \\
            a\left(\exp\left(\frac{h}{b}\right) - 1\right) & \text{if } h < 0 \end{cases}""",
        "a b",
    ),
    "SReLU": (
        "t_r + a_r (x - t_r) if x >= t_r else x if t_r > x > t_l else t_l + a_l (x - t_l)",
        r"""h(x_i) = \left\{\begin{array}{ll} t_i^r + a_i^r(x_i - t_i^r), & x_i \ge t_i^r \\
            x_i, & t_i^r > x_i > t_i^l \\
            t_i^l + a_i^l(x_i - t_i^l), & x_i \le t_i^l \end{array}\right.""",
        "t_l a_l t_r a_r",
    ),
    "APL": (
        "max(0, x) + a_1 max(0, -x + b_1) + a_2 max(0, -x + b_2)",
        r"h_i(x) = \max(0, x) + a_1 \max(0, -x + b_1) + a_2 \max(0, -x + b_2)",
        "a_1 b_1 a_2 b_2",
    ),
    "TeLU": ("x · tanh(eˣ)", r"\text{TeLU}(x) = x \cdot \tanh(e^x)", ""),
    "ErfAct": (
        "x erf(alpha e^(beta x))",
        r"F_1(x; \alpha, \beta) := x\,\text{erf}(\alpha e^{\beta x})",
        "alpha beta",
    ),
    "Pserf": (
        "x erf(gamma ln(1 + e^(delta x)))",
        r"F_2(x; \gamma, \delta) := x\,\text{erf}(\gamma \ln(1 + e^{\delta x}))",
        "gamma delta",
    ),
    "AGLU": (
        "z (lambda exp(-kappa z) + 1)^(-1/lambda)",
        r"""\text{AGLU}(z, \kappa, \lambda)
            = z \cdot (\lambda \exp(-\kappa z) + 1)^{\frac{1}{-\lambda}}""",
        "kappa lambda",
    ),
    "APA": (
        "(lambda exp(-kappa z) + 1)^(-1/lambda)",
        r"""\eta_{ad}(z, \kappa, \lambda)
            = (\lambda \exp(-\kappa z) + 1)^{\frac{1}{-\lambda}}""",
        "kappa lambda",
    ),
    "soft exponential": (
        "-ln(1 - alpha (x + alpha))/alpha if alpha < 0 else x if alpha == 0"
        " else (e^(alpha x) - 1)/alpha + alpha",
        r"""f(\alpha, x) = \begin{cases}
            -\frac{\ln(1 - \alpha(x + \alpha))}{\alpha} & \text{for } \alpha < 0 \\
            x & \text{for } \alpha = 0 \\
            \frac{e^{\alpha x} - 1}{\alpha} + \alpha & \text{for } \alpha > 0 \end{cases}""",
        "alpha",
    ),
    "PAU": (
        "(a_0 + a_1 x + a_2 x^2 + a_3 x^3 + a_4 x^4 + a_5 x^5)"
        " / (1 + |b_1 x + b_2 x^2 + b_3 x^3 + b_4 x^4|)",
        r"""F(x) = \frac{a_0 + a_1x + a_2x^2 + a_3x^3 + a_4x^4 + a_5x^5}
            {1 + \left|b_1x + b_2x^2 + b_3x^3 + b_4x^4\right|}""",
        "a_0 a_1 a_2 a_3 a_4 a_5 b_1 b_2 b_3 b_4",
    ),
    "StarReLU": (
        "s ReLU(x)² + b",
        r"\mathrm{StarReLU}(x) = s \cdot (\mathrm{ReLU}(x))^2 + b",
        "s b",
    ),
    "squared ReLU": ("max(0, x)^2", r"y = \max(0, x)^{2}", ""),
    "ACON-C": (
        "(p1 - p2) x sigmoid(beta (p1 - p2) x) + p2 x",
        r"f_{\text{ACON-C}}(x) = (p_1 - p_2)x \cdot \sigma[\beta(p_1 - p_2)x] + p_2x",
        "p1 p2 beta",
    ),
    "xIELU": (
        "alpha_p x^2 + 0.5x if x > 0 else alpha_n (e^x - 1) - alpha_n x + 0.5x",
        r"""\text{xIELU}(x) = \begin{cases} \alpha_p x^2 + 0.5x & \text{if } x > 0 \\
            \alpha_n(e^x - 1) - \alpha_n x + 0.5x & \text{if } x \leq 0 \end{cases}""",
        "alpha_p alpha_n",
    ),
    "GoLU": ("x e^(-e^-x)", r"\mathrm{GoLU}(x) = xe^{-e^{-x}}", ""),
    "LiSHT": ("x · tanh(x)", r"\phi(x) = x \cdot \tanh(x)", ""),
    "E-Swish": ("beta x sigmoid(x)", r"f(x) = \beta x \ast sigmoid(x)", "beta"),
    "SERLU": (
        "lambda (x if x >= 0 else alpha x e^x)",
        r"""\text{SERLU}(x) = \lambda \begin{cases} x & x \geq 0 \\
            \alpha xe^x & \text{otherwise} \end{cases}""",
        "lambda alpha",
    ),
    "ARiA2": (
        "x (1 + e^(-beta x))^-alpha",
        r"f(x, \alpha, \beta) = x(1 + e^{-\beta x})^{-\alpha}",
        "alpha beta",
    ),
    "SineReLU": (
        "x if x > 0 else epsilon (sin(x) - cos(x))",
        r"""f(x) = \begin{cases} x, & x > 0, \\
            \varepsilon(\sin x - \cos x), & x \le 0. \end{cases}""",
        "epsilon",
    ),
    "soft clipping": (
        "(1/p) log((1 + e^(p x)) / (1 + e^(p (x - 1))))",
        r"SC_p(x) = \frac{1}{p}\log\left(\frac{1 + e^{px}}{1 + e^{p(x - 1)}}\right)",
        "p",
    ),
    "SQNL": (
        "1 if x > 2 else x - x²/4 if 0 <= x <= 2 else x + x²/4 if -2 <= x < 0 else -1",
        r"""f(x) = \begin{cases} 1 & : x > 2.0 \\ x - \frac{x^2}{4} & : 0 \leq x \leq 2.0 \\
            x + \frac{x^2}{4} & : -2.0 \leq x < 0 \\ -1 & : x < -2.0 \end{cases}""",
        "",
    ),
    "SmeLU": (
        "0 if x <= -beta else (x + beta)^2 / (4 beta) if |x| <= beta else x",
        r"""y = \begin{cases} 0; & x \le -\beta \\
            \frac{(x + \beta)^2}{4\beta}; & |x| \le \beta \\ x; & x \ge \beta \end{cases}""",
        "beta",
    ),
    "Laplace": (
        "0.5 (1 + erf((x - mu) / (sigma √2)))",
        r"""f_{\text{laplace}}(x; \mu, \sigma) = 0.5 \times
            \left[1 + \mathrm{erf}\left(\frac{x - \mu}{\sigma\sqrt{2}}\right)\right]""",
        "mu sigma",
    ),
    "DyT": (
        "gamma * tanh(alpha x) + beta",
        r"\mathrm{DyT}(\bm{x}) = \bm{\gamma} * \tanh(\alpha \bm{x}) + \bm{\beta}",
        "alpha gamma beta",
    ),
    "real Gabor": (
        "sin(omega_0 x) exp(-(s_0 x)^2)",
        r"\psi(x) = \sin(\omega_0 x)e^{-(s_0x)^2}",
        "omega_0 s_0",
    ),
    "FINER": ("sin(omega_0 (|x| + 1) x)", r"\sigma(x) = \sin(\omega_0(|x| + 1)x)", "omega_0"),
    "dReLU": ("max(0, x) * max(0, y)", r"\mathrm{dReLU}(x, y) = \max(0, x) \odot \max(0, y)", "y"),
    "GTU": ("tanh(x) sigmoid(y)", r"h = \tanh(x) \odot \sigma(y)", "y"),
    "bilinear": ("x y", r"\text{Bilinear}(x, y) = xy", "y"),
    "clamped SwiGLU": (
        "min(x, 7) sigmoid(1.702 min(x, 7)) (clamp(y, -7, 7) + 1)",
        r"\min(x, 7)\,\sigma(1.702 \min(x, 7))\,(\operatorname{clamp}(y, -7, 7) + 1)",
        "y",
    ),
    "xATGLU": (
        "x ((arctan(x) + π/2)/π * (1 + 2 alpha) - alpha) y",
        r"x \left(\frac{\arctan(x) + \frac{\pi}{2}}{\pi}(1 + 2\alpha) - \alpha\right) y",
        "y alpha",
    ),
    "xSwiGLU": (
        "x (sigmoid(x) (1 + 2 alpha) - alpha) y",
        r"x \times (\sigma(x) \times (1 + 2\alpha) - \alpha) \times y",
        "y alpha",
    ),
    "BinaryNet": (
        "1 if x >= 0 else -1",
        r"""\mathrm{Sign}(x) = \begin{cases} +1 & \text{if } x \geq 0, \\
            -1 & \text{otherwise.} \end{cases}""",
        "",
    ),
    "PACT": (
        "round(clip(x, 0, alpha) * 15/alpha) * alpha/15",
        r"""y_q = \text{round}\left(\text{clip}(x, 0, \alpha)
            \cdot \frac{2^4 - 1}{\alpha}\right) \cdot \frac{\alpha}{2^4 - 1}""",
        "alpha",
    ),
    "SuperSpike": ("Heaviside(x)", r"S = \Theta(x)", ""),
    "arctangent spike": (
        "H(x)",
        r"\Theta(x) = \begin{cases} 1, & x \ge 0 \\ 0, & x < 0 \end{cases}",
        "",
    ),
}
# fmt: on
