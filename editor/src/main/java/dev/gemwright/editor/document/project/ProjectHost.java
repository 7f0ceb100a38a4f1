package dev.gemwright.editor.document.project;

import dev.gemwright.editor.document.disk.FileWorker;

/** What a project needs of the window: asking and telling the designer about its files, and saving them. */
public interface ProjectHost {
    /** Ignores changes, and never agrees to drop comments. */
    ProjectHost NONE = new ProjectHost() {
        @Override
        public boolean mayDropComments(Project project) {
            return false;
        }

        @Override
        public void changedOutside(Project project, Change change) {}

        @Override
        public void renamedInPart(String what, String why) {}

        @Override
        public FileWorker saver() {
            return FileWorker.DIRECT;
        }
    };

    /** What another program did to the project file. */
    enum Change {
        EDITED,
        DELETED,
        DAMAGED
    }

    boolean mayDropComments(Project project);

    /** What writes the files of levels and projects. */
    FileWorker saver();

    void changedOutside(Project project, Change change);

    /** Tells that a level has another name, or its old one back, but that its file could not follow. */
    void renamedInPart(String what, String why);
}
