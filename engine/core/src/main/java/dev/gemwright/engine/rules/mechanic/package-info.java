/** The rules that only some levels use. Each is one class behind the hooks of {@link Mechanic}. */
@NullMarked
package dev.gemwright.engine.rules.mechanic;

import org.jspecify.annotations.NullMarked;
