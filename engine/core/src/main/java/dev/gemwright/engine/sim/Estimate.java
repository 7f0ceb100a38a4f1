package dev.gemwright.engine.sim;

/** A share from 0 to 1 that is known only so well. */
public interface Estimate {
    double value();

    /** The lower end of its 95 % interval. */
    double low();

    double high();
}
