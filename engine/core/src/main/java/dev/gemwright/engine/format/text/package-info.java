/** From files and bytes to JSON values. The only part of the format that needs Jackson or a file system. */
@NullMarked
package dev.gemwright.engine.format.text;

import org.jspecify.annotations.NullMarked;
