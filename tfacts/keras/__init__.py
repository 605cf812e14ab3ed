"""The switch, which runs stock Keras code on the kernels. It may import the layers below it."""
