package dev.gemwright.engine.rules;

/** A weighted choice, some of whose options can be barred for one draw. */
final class Weights {
    private final double[] weights;
    private final double total;
    private final double[] unbarred;

    Weights(double[] weights) {
        this.weights = weights;
        total = sum(weights);
        unbarred = weights.clone();
    }

    int count() {
        return weights.length;
    }

    int pick(Rng rng) {
        return rng.pick(weights, total);
    }

    void bar(int option, boolean barred) {
        unbarred[option] = barred ? 0 : weights[option];
    }

    /** Picks among the options that are not barred, or among all if that leaves nothing. */
    int pickUnbarred(Rng rng) {
        double left = sum(unbarred);
        return left > 0 ? rng.pick(unbarred, left) : pick(rng);
    }

    // Added one by one, unlike a stream's compensated sum, so that other languages get the same double.
    private static double sum(double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        return sum;
    }
}
