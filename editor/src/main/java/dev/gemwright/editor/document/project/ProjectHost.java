package dev.gemwright.editor.document.project;

/** What a project asks and tells the designer about its files. */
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
    };

    /** What another program did to the project file. */
    enum Change {
        EDITED,
        DELETED,
        DAMAGED
    }

    boolean mayDropComments(Project project);

    void changedOutside(Project project, Change change);

    /** Tells that a level has another name, or its old one back, but that its file could not follow. */
    void renamedInPart(String what, String why);
}
