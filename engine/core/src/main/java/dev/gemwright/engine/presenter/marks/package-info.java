/** What is drawn over a board at rest: hints, previews and the move being made. */
@NullMarked
package dev.gemwright.engine.presenter.marks;

import org.jspecify.annotations.NullMarked;
