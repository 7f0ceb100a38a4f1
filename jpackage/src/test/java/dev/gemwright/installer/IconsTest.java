package dev.gemwright.installer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class IconsTest {
    @Test
    void eachEntryOfTheWindowsIconPointsAtAPictureOfItsSize() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Icons.ico()).order(ByteOrder.LITTLE_ENDIAN);
        List<Integer> sizes = new ArrayList<>();
        for (int entry = 6; sizes.size() < file.getShort(4); entry += 16) {
            int size = picture(file, file.getInt(entry + 12), file.getInt(entry + 8))
                    .getWidth();
            assertThat(file.get(entry)).isEqualTo((byte) size);
            sizes.add(size);
        }
        assertThat(sizes).containsExactly(16, 24, 32, 48, 64, 256);
    }

    @Test
    void theMacIconsChunksFillItExactly() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Icons.icns());
        assertThat(file.getInt(4)).isEqualTo(file.capacity());
        List<Integer> sizes = new ArrayList<>();
        for (int chunk = 8; chunk != file.capacity(); chunk += file.getInt(chunk + 4)) {
            sizes.add(picture(file, chunk + 8, file.getInt(chunk + 4) - 8).getWidth());
        }
        assertThat(sizes).containsExactly(32, 64, 128, 256, 512);
    }

    private static BufferedImage picture(ByteBuffer file, int offset, int length) throws IOException {
        byte[] png = new byte[length];
        file.get(offset, png);
        return ImageIO.read(new ByteArrayInputStream(png));
    }
}
