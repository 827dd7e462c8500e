module consumer {
  requires perceptron.core;
  requires ejml.core;
}
