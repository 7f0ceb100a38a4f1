package dev.gemwright.editor.history;

import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.lib.StoredConfig;
import org.eclipse.jgit.storage.file.WindowCacheConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Stands in for the user's and the system's git settings. JGit would run git to find those, and would write test files
 * into the repository to time its file system.
 */
final class GitSettings extends StoredConfig {
    private static boolean installed;

    private GitSettings() {}

    static synchronized void install() {
        if (installed) {
            return;
        }
        installed = true;
        GitSettings settings = new GitSettings();
        SystemReader.setInstance(new SystemReader.Delegate(SystemReader.getInstance()) {
            @Override
            public StoredConfig getUserConfig() {
                return settings;
            }

            @Override
            public StoredConfig getSystemConfig() {
                return settings;
            }

            @Override
            public StoredConfig getJGitConfig() {
                return settings;
            }
        });
        // The installed runtime has no java.management.
        WindowCacheConfig cache = new WindowCacheConfig();
        cache.setExposeStatsViaJmx(false);
        cache.install();
    }

    /** Every file system counts as timed already, with JGit's own safe figure. */
    @Override
    public long getTimeUnit(String section, String subsection, String name, long otherwise, TimeUnit unit) {
        return "filesystem".equals(section)
                ? unit.convert(FS.FileStoreAttributes.FALLBACK_TIMESTAMP_RESOLUTION)
                : super.getTimeUnit(section, subsection, name, otherwise, unit);
    }

    @Override
    public void load() {}

    @Override
    public void save() {}
}
