/** JGit as far as Gemwright uses it. The JDK modules that only its transports and its statistics need are left out. */
module org.eclipse.jgit {
    requires com.googlecode.javaewah;
    requires org.apache.commons.codec;
    requires org.slf4j;
    requires org.slf4j.nop;

    exports org.eclipse.jgit.errors;
    exports org.eclipse.jgit.lib;
    exports org.eclipse.jgit.revwalk;
    exports org.eclipse.jgit.storage.file;
    exports org.eclipse.jgit.treewalk;
    exports org.eclipse.jgit.util;
}
