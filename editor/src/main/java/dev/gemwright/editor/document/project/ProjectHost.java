package dev.gemwright.editor.document.project;

/** What a project asks and tells the designer about its file. */
public interface ProjectHost {
    /** Hears nothing, and lets no comment go. */
    ProjectHost NONE = new ProjectHost() {
        @Override
        public boolean mayDropComments(Project project) {
            return false;
        }

        @Override
        public void changedOutside(Project project, Change change) {}
    };

    /** What another program did to the project file. */
    enum Change {
        EDITED,
        DELETED,
        DAMAGED
    }

    boolean mayDropComments(Project project);

    void changedOutside(Project project, Change change);
}
