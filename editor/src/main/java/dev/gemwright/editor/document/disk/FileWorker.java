package dev.gemwright.editor.document.disk;

import java.io.IOException;

/** Does work on files off the window's thread, and waits for it. */
public interface FileWorker {
    /** Works on the caller's thread, for a program with no window. */
    FileWorker DIRECT = Work::run;

    <T> T await(Work<T> work) throws IOException;

    default void perform(Task task) throws IOException {
        await(() -> {
            task.run();
            return true;
        });
    }

    /** Work on files. */
    interface Work<T> {
        T run() throws IOException;
    }

    /** Work that has no result. */
    interface Task {
        void run() throws IOException;
    }
}
