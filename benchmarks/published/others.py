"""Published gates, functions of a row, and functions that train on a surrogate gradient."""

from .record import Published, positive

_TWO = ("x", "y")
_ORDER = "The paper has a first-order and a second-order gate; this is the second."

# fmt: off
GATES = (
    Published("dReLU", "Song et al., 2024", "max(0, x) * max(0, y)",
              r"\mathrm{dReLU}(x, y) = \max(0, x) \odot \max(0, y)", inputs=_TWO),
    Published("GTU", "Dauphin et al., 2016", "tanh(x) sigmoid(y)",
              r"h = \tanh(x) \odot \sigma(y)", inputs=_TWO),
    Published("bilinear", "Shazeer, 2020", "x y", r"\text{Bilinear}(x, y) = xy", inputs=_TWO),
    Published("clamped SwiGLU", "OpenAI, gpt-oss, 2025",
              "min(x, 7) sigmoid(1.702 min(x, 7)) (clamp(y, -7, 7) + 1)",
              r"\min(x, 7)\,\sigma(1.702 \min(x, 7))\,(\operatorname{clamp}(y, -7, 7) + 1)",
              inputs=_TWO),
    Published("xATGLU", "Huang, 2024", "x ((arctan(x) + π/2)/π * (1 + 2 alpha) - alpha) y",
              r"x \left(\frac{\arctan(x) + \frac{\pi}{2}}{\pi}(1 + 2\alpha) - \alpha\right) y",
              {"alpha": 0}, inputs=_TWO, doubt=_ORDER),
    Published("xSwiGLU", "Huang, 2024", "x (sigmoid(x) (1 + 2 alpha) - alpha) y",
              r"x \times (\sigma(x) \times (1 + 2\alpha) - \alpha) \times y",
              {"alpha": 0}, inputs=_TWO, doubt=_ORDER),
)

ROWS = (
    Published("softpick", "Zuhri et al., 2025", "ReLU(e^x - 1) / (sum(|e^x - 1|) + 1e-8)",
              r"""\text{Softpick}(\mathbf{x})_i
                  = \frac{\text{ReLU}(e^{x_i} - 1)}{\sum_{j=1}^{N} |e^{x_j} - 1| + 10^{-8}}""",
              doubt="The constant keeps a row of zeros defined."),
    Published("Taylor softmax", "de Brébisson and Vincent, 2015",
              "(1 + z + z²/2) / sum(1 + z + z²/2)",
              r"""f(z)_i = \frac{1 + z_i + \frac{1}{2}z_i^2}
                  {\sum_{j=1}^{K} \left(1 + z_j + \frac{1}{2}z_j^2\right)}"""),
    Published("PolyNorm", "Zhuo et al., 2024",
              "(x/sqrt(mean(x^2) + 1e-6) + x^2/sqrt(mean(x^4) + 1e-6)"
              " + x^3/sqrt(mean(x^6) + 1e-6)) / 3",
              r"""\frac{1}{3}\left(\frac{x}{\sqrt{\operatorname{mean}(x^2) + 10^{-6}}}
                  + \frac{x^2}{\sqrt{\operatorname{mean}(x^4) + 10^{-6}}}
                  + \frac{x^3}{\sqrt{\operatorname{mean}(x^6) + 10^{-6}}}\right)""",
              lacks="Its weights and bias are fixed, since a row's formula takes no parameters."),
    Published("softmax plus one", "Miller, 2023", "exp(x) / (1 + sum(exp(x)))",
              r"\text{softmax}_1(x)_i = \frac{\exp(x_i)}{1 + \sum_j \exp(x_j)}"),
    Published("sigsoftmax", "Kanai et al., 2018", "exp(z) sigmoid(z) / sum(exp(z) sigmoid(z))",
              r"f(z)_i = \frac{\exp(z_i)\sigma(z_i)}{\sum_{m=1}^{M} \exp(z_m)\sigma(z_m)}"),
    Published("StableMax", "Prieto et al., 2025",
              "(x + 1 if x >= 0 else 1/(1 - x)) / sum(x + 1 if x >= 0 else 1/(1 - x))",
              r"""\text{StableMax}(x_i) = \frac
                  {\begin{cases} x_i + 1 & x_i \ge 0 \\ \frac{1}{1 - x_i} & x_i < 0 \end{cases}}
                  {\sum_j \begin{cases} x_j + 1 & x_j \ge 0 \\
                  \frac{1}{1 - x_j} & x_j < 0 \end{cases}}""",
              doubt="The paper names the cases s(x), which is written out here."),
)

SURROGATES = (
    Published("BinaryNet", "Courbariaux et al., 2016", "1 if x >= 0 else -1",
              r"""\mathrm{Sign}(x) = \begin{cases} +1 & \text{if } x \geq 0, \\
                  -1 & \text{otherwise.} \end{cases}""", surrogate="clip(x, -1, 1)"),
    Published("PACT", "Choi et al., 2018", "round(clip(x, 0, alpha) * 15/alpha) * alpha/15",
              r"""y_q = \text{round}\left(\text{clip}(x, 0, \alpha)
                  \cdot \frac{2^4 - 1}{\alpha}\right) \cdot \frac{\alpha}{2^4 - 1}""",
              {"alpha": positive(6)}, surrogate="clip(x, 0, alpha)", doubt="For four bits."),
    Published("SuperSpike", "Zenke and Ganguli, 2018", "Heaviside(x)", r"S = \Theta(x)",
              surrogate="x / (1 + 10|x|)", doubt="The steepness, 10, varies between papers."),
    Published("arctangent spike", "Fang et al., 2021", "H(x)",
              r"\Theta(x) = \begin{cases} 1, & x \ge 0 \\ 0, & x < 0 \end{cases}",
              surrogate="arctan(π x)/π + 1/2"),
)
# fmt: on
