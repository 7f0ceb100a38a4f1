/** Typed reading, building and printing of JSON values, for any stored file. Runs in a browser too. */
@NullMarked
package dev.gemwright.engine.tree;

import org.jspecify.annotations.NullMarked;
