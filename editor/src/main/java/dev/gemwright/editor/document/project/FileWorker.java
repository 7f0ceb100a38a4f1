package dev.gemwright.editor.document.project;

import java.io.IOException;

/** Does slow work on files off the thread that owns the project, and waits for it. */
public interface FileWorker {
    <T> T await(Work<T> work) throws IOException;

    /** Work on files. */
    interface Work<T> {
        T run() throws IOException;
    }
}
