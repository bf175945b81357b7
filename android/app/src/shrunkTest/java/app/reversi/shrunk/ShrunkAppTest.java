package app.reversi.shrunk;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import app.reversi.shrunk.ScreenReader.Element;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;

/** The code that ships, after R8, on the real core. */
@RunWith(RobolectricTestRunner.class)
public class ShrunkAppTest {
    @Test
    public void aMoveIsAnsweredKeptAndTakenBack() throws Exception {
        List<String> start;
        List<String> answered;
        try (ScreenReader reader = new ScreenReader()) {
            start = awaitTurn(reader, 4);
            reader.tap("f5,");
            answered = awaitTurn(reader, 6);
        }
        try (ScreenReader reader = new ScreenReader()) {
            assertEquals(answered, awaitTurn(reader, 6));
            reader.tap("Undo");
            assertEquals(start, awaitTurn(reader, 4));
        }
    }

    @Test
    public void nothingUnshrunkIsOnThePath() {
        String[] renamed = {"app.reversi.ui.shell.Session", "androidx.compose.runtime.Composer", "kotlin.collections.CollectionsKt"};
        for (String name : renamed) {
            assertThrows(name, ClassNotFoundException.class, () -> Class.forName(name));
        }
    }

    /** Waits until it is the player's turn with so many discs down, and returns what is said of each square. */
    private static List<String> awaitTurn(ScreenReader reader, int discs) throws InterruptedException {
        return squares(reader.await("a turn with " + discs + " discs", screen -> {
            List<String> squares = squares(screen);
            return squares.size() == 64
                    && squares.stream().filter(square -> !square.contains("empty")).count() == discs
                    && squares.stream().anyMatch(square -> square.contains("playable"));
        }));
    }

    private static List<String> squares(List<Element> screen) {
        return screen.stream().map(Element::spoken).filter(spoken -> spoken.matches("[a-h][1-8],.*")).sorted().toList();
    }
}
