/** What the JavaScript facade in {@code src/main/js} calls. Values cross as JSON, through the engine's own mappings. */
@NullMarked
package dev.gemwright.web;

import org.jspecify.annotations.NullMarked;
