"""Fine-tunes the paper's models. `sidecaster train` reads the split, and runs this package on it."""
