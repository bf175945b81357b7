package app.reversi.shrunk;

import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.app.Application;
import android.app.Dialog;
import android.content.Intent;
import android.graphics.Rect;
import android.os.Looper;
import android.os.SystemClock;
import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityNodeProvider;
import android.widget.TextView;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.robolectric.Robolectric;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowDialog;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** Starts the app as the launcher does, and knows it only by its accessibility tree and by touch. */
final class ScreenReader implements AutoCloseable {
    private static final Duration FRAME = Duration.ofMillis(16);
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    record Element(String spoken, Rect bounds) {}

    private final ActivityController<? extends Activity> controller;

    ScreenReader() throws ClassNotFoundException {
        Application application = RuntimeEnvironment.getApplication();
        shadowOf(application.getSystemService(AccessibilityManager.class)).setEnabled(true);
        // Otherwise an animation that repeats would never let the main thread go idle.
        ShadowChoreographer.setPaused(true);
        ShadowChoreographer.setFrameDelay(FRAME);
        Intent launch = application.getPackageManager().getLaunchIntentForPackage(application.getPackageName());
        Class<? extends Activity> activity = Class.forName(launch.getComponent().getClassName()).asSubclass(Activity.class);
        controller = Robolectric.buildActivity(activity, launch).setup();
    }

    /** Draws frames until what is on the screen is `wanted`. The core answers on threads of its own, in real time. */
    List<Element> await(String what, Predicate<List<Element>> wanted) throws InterruptedException {
        Instant end = Instant.now().plus(PATIENCE);
        while (true) {
            shadowOf(Looper.getMainLooper()).idleFor(FRAME);
            // The screens draw their own dialogs, so one of Android's says why the core could not be opened.
            Dialog dialog = ShadowDialog.getLatestDialog();
            if (dialog != null && dialog.findViewById(android.R.id.message) instanceof TextView message) {
                throw new AssertionError("The app could not start: " + message.getText());
            }
            List<Element> screen = new ArrayList<>();
            read(controller.get().getWindow().getDecorView(), screen);
            if (wanted.test(screen)) {
                return screen;
            }
            if (Instant.now().isAfter(end)) {
                throw new AssertionError("Waited in vain for " + what + ". The screen holds " + screen);
            }
            Thread.sleep(FRAME.toMillis());
        }
    }

    /** Puts a finger on the element whose words start with `words`. */
    void tap(String words) throws InterruptedException {
        Predicate<Element> named = element -> element.spoken().startsWith(words);
        Rect bounds = await(words, screen -> screen.stream().anyMatch(named)).stream().filter(named).findFirst().orElseThrow().bounds();
        long down = SystemClock.uptimeMillis();
        for (int action : List.of(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
            MotionEvent touch = MotionEvent.obtain(down, SystemClock.uptimeMillis(), action, bounds.centerX(), bounds.centerY(), 0);
            touch.setSource(InputDevice.SOURCE_TOUCHSCREEN);
            controller.get().dispatchTouchEvent(touch);
            shadowOf(Looper.getMainLooper()).idleFor(FRAME);
        }
    }

    @Override
    public void close() {
        controller.close();
    }

    private static void read(View view, List<Element> screen) {
        AccessibilityNodeProvider provider = view.getAccessibilityNodeProvider();
        if (provider != null) {
            read(provider, AccessibilityNodeProvider.HOST_VIEW_ID, screen);
        } else if (view instanceof ViewGroup group) {
            for (int child = 0; child < group.getChildCount(); child++) {
                read(group.getChildAt(child), screen);
            }
        }
    }

    private static void read(AccessibilityNodeProvider provider, int id, List<Element> screen) {
        AccessibilityNodeInfo node = provider.createAccessibilityNodeInfo(id);
        if (node == null) {
            return;
        }
        CharSequence spoken = node.getContentDescription() != null ? node.getContentDescription() : node.getText();
        if (spoken != null) {
            Rect bounds = new Rect();
            node.getBoundsInScreen(bounds);
            screen.add(new Element(spoken.toString(), bounds));
        }
        for (int child = 0; child < node.getChildCount(); child++) {
            // getChild needs the system's accessibility service. The upper half of a child's id is its id in the provider.
            long childId = ReflectionHelpers.callInstanceMethod(node, "getChildId", ClassParameter.from(int.class, child));
            read(provider, (int) (childId >> 32), screen);
        }
    }
}
