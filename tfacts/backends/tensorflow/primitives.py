"""Everything that a generated form can call as `xp`, in standard TensorFlow ops."""

import tensorflow as tf

from tfacts.backends.tensorflow.standard import *  # noqa: F403
from tfacts.backends.tensorflow.statistics import *  # noqa: F403

where, equal, not_equal = tf.where, tf.equal, tf.not_equal
sqrt, pow, log, log1p = tf.sqrt, tf.pow, tf.math.log, tf.math.log1p
atan, asinh, sinh, cosh = tf.atan, tf.asinh, tf.sinh, tf.cosh
