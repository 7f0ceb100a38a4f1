/** What marks the parts of exported packages that are no promise to games. */
@NullMarked
package dev.gemwright.engine.internal;

import org.jspecify.annotations.NullMarked;
