package dev.gemwright.editor.document.project;

import java.io.IOException;

/** The designer chose the project file's comments over a change to it. */
public final class CommentsKept extends IOException {
    private static final long serialVersionUID = 1;

    CommentsKept() {
        super("The project file was left as it is, to keep its comments.");
    }
}
