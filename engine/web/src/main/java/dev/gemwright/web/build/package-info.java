/** The program that builds the npm package. None of it is in the package. */
@NullMarked
package dev.gemwright.web.build;

import org.jspecify.annotations.NullMarked;
