package dev.gemwright.engine.sim;

/** A share of games, with its 95 % Wilson interval. */
public record Rate(long hits, long games) implements Estimate {
    private static final double Z = 1.959964;

    /** From 0 to 1; 0 of no games. */
    @Override
    public double value() {
        return games == 0 ? 0 : (double) hits / games;
    }

    @Override
    public double low() {
        return hits == 0 ? 0 : bound(-1);
    }

    @Override
    public double high() {
        return hits == games ? 1 : bound(1);
    }

    private double bound(int sign) {
        double spread = Z * Math.sqrt(hits * (1 - value()) + Z * Z / 4);
        return (hits + Z * Z / 2 + sign * spread) / (games + Z * Z);
    }

    public Rate plus(Rate more) {
        return new Rate(hits + more.hits, games + more.games);
    }
}
