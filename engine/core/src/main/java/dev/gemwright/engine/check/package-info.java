/** What can be told about a level without playing it. */
@NullMarked
package dev.gemwright.engine.check;

import org.jspecify.annotations.NullMarked;
