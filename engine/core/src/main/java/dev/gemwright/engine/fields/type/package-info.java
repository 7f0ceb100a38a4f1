/**
 * What a declaration is made of: a {@link Field}, and the {@link ValueType}s that it can hold.
 */
@NullMarked
package dev.gemwright.engine.fields.type;

import org.jspecify.annotations.NullMarked;
