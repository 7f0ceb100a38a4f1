/** Hipparchus's statistics, as far as Gemwright uses them. */
module hipparchus.stat {
    requires hipparchus.core;

    exports org.hipparchus.stat.correlation;
    exports org.hipparchus.stat.regression;
}
