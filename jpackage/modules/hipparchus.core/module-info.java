/** Hipparchus's core, as far as Gemwright uses it. */
module hipparchus.core {
    exports org.hipparchus;
    exports org.hipparchus.distribution;
    exports org.hipparchus.distribution.continuous;
    exports org.hipparchus.exception;
    exports org.hipparchus.linear;
    exports org.hipparchus.random;
    exports org.hipparchus.special;
    exports org.hipparchus.util;
}
