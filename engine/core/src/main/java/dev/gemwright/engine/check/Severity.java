package dev.gemwright.engine.check;

import dev.gemwright.engine.model.Keyword;

/** How bad a problem is, the worst first. */
public enum Severity implements Keyword {
    /** The level cannot work. */
    ERROR,
    /** The level may work, but probably not as it was meant to. */
    WARNING
}
