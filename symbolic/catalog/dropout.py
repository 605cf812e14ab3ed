"""Functions of random noise. Their gradients draw it again from the seed, so no mask is held."""

from sympy import Expr, Piecewise

from ..language.spec import Formula, Operand, Operation, Role, real, x

rate, noise = real("rate"), real("noise")
addend, lower, upper = real("addend"), real("lower"), real("upper")

RATE = Operand(
    rate, None, "The chance that an element is dropped.", 0, 1, checked=(0.25,), role=Role.SCALAR
)
NOISE = Operand(noise, None, "Uniform from 0 to 1.", 0, 1, has_gradient=False, is_noise=True)


def dropped(u: Expr) -> Expr:
    return Piecewise((u / (1 - rate), noise >= rate), (0, True))


DROPOUT = Operation(
    "dropout",
    "Sets random elements to 0, and scales the others up so that the mean is unchanged.",
    Formula(
        "dropout",
        dropped(x) + addend,
        (RATE, NOISE, Operand(addend, 0.0, "It is added last, as in a residual connection.")),
    ),
    paper="Srivastava et al., Dropout: A Simple Way to Prevent Neural Networks from Overfitting, "
    "2014",
)

RANDOM_LEAKY_RELU = Operation(
    "random_leaky_relu",
    "RReLU in training: a leaky ReLU with a random slope for each element.",
    Formula(
        "random_leaky_relu",
        Piecewise((x, x > 0), ((lower + (upper - lower) * noise) * x, True)),
        (
            NOISE,
            Operand(lower, 1 / 8, "The least slope.", role=Role.SCALAR),
            Operand(upper, 1 / 3, "The greatest slope.", role=Role.SCALAR),
        ),
    ),
    paper="Xu et al., Empirical Evaluation of Rectified Activations in Convolutional Network, 2015",
)
