/** The program that {@code ./mvnw -Pinstaller package} runs. It is not part of what it builds. */
@NullMarked
package dev.gemwright.installer;

import org.jspecify.annotations.NullMarked;
