/** The engine's entry points for JavaScript. */
@NullMarked
package dev.gemwright.web;

import org.jspecify.annotations.NullMarked;
