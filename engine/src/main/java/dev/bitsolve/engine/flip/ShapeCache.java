package dev.bitsolve.engine.flip;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Factored shapes within a bound on their bytes. The oldest leaves first, so that a hit takes no lock and no write. */
final class ShapeCache {
    private final long capacity;
    private final Map<Shape, Factored> shapes = new ConcurrentHashMap<>();
    private final Queue<Factored> oldestFirst = new ArrayDeque<>();
    private long bytes;

    ShapeCache(long capacity) {
        this.capacity = capacity;
    }

    /**
     * The factored shape, or null if {@code work} does not cover factoring it. A hit is charged like a miss: otherwise
     * a request's verdict would depend on which worker got it, and when.
     */
    @Nullable
    Factored get(Shape shape, Work work) {
        Factored cached = shapes.get(shape);
        if (cached != null) {
            return work.take(cached.cost()) ? cached : null;
        }
        return work.take(Factored.cost(shape)) ? keep(new Factored(shape)) : null;
    }

    private synchronized Factored keep(Factored factored) {
        Factored earlier = shapes.putIfAbsent(factored.shape(), factored);
        if (earlier != null) {
            return earlier;
        }
        oldestFirst.add(factored);
        bytes += factored.bytes();
        while (bytes > capacity) {
            Factored oldest = oldestFirst.remove();
            shapes.remove(oldest.shape());
            bytes -= oldest.bytes();
        }
        return factored;
    }
}
