package dev.gemwright.editor.promises;

import static java.util.stream.Collectors.joining;

import dev.gemwright.engine.internal.Internal;
import dev.gemwright.engine.model.Keyword;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.AnnotatedWildcardType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a game's code can depend on in some types, as lines. What may not even grow, such as a record's components, shares
 * one line. Types are spelled here, since each JDK has its own way to print them.
 */
final class Signatures {
    private static final String ENGINE = "dev.gemwright.engine.";
    private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");

    final Set<String> lines = new TreeSet<>();

    /** Every type that a line names. */
    final Set<Class<?>> named = new HashSet<>();

    static boolean isPromised(Class<?> type) {
        return isPromised(type, type.getModifiers())
                && (type.getEnclosingClass() == null || isPromised(type.getEnclosingClass()));
    }

    private static boolean isPromised(AnnotatedElement element, int modifiers) {
        return (Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers))
                && !element.isAnnotationPresent(Internal.class);
    }

    void add(Class<?> type) throws IllegalAccessException {
        List<String> facts = new ArrayList<>();
        facts.add("is " + kind(type) + parameters(type.getTypeParameters()));
        Stream.concat(Stream.ofNullable(type.getAnnotatedSuperclass()), Stream.of(type.getAnnotatedInterfaces()))
                .filter(parent ->
                        !Set.of(Object.class, Record.class, Enum.class).contains(raw(parent)))
                .forEach(parent -> facts.add("extends " + spell(parent)));
        if (type.isRecord()) {
            facts.add("has the components "
                    + Stream.of(type.getRecordComponents())
                            .map(part -> part.getName())
                            .toList());
        }
        if (isOpen(type)) {
            facts.add("asks a game that implements it for "
                    + Stream.of(type.getMethods())
                            .filter(method -> Modifier.isAbstract(method.getModifiers()))
                            .map(method -> method.getName() + arguments(method))
                            .sorted()
                            .toList());
        }
        for (Field field : type.getDeclaredFields()) {
            if (isPromised(field, field.getModifiers())) {
                facts.add(describe(field));
            }
        }
        Stream.<Executable>concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> isPromised(member, member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !OF_EVERY_OBJECT.contains(member.getName()))
                .filter(member -> !(type.isEnum() && Set.of("values", "valueOf").contains(member.getName())))
                .forEach(member -> facts.add(describe(member)));
        facts.forEach(fact -> lines.add(type.getCanonicalName().replace(ENGINE, "") + " " + fact));
    }

    private static String kind(Class<?> type) {
        return type.isEnum() ? "enum" : type.isRecord() ? "record" : type.isInterface() ? "interface" : "class";
    }

    /** Whether a game can implement or extend it. */
    private static boolean isOpen(Class<?> type) {
        return !type.isSealed()
                && !Modifier.isFinal(type.getModifiers())
                && (type.isInterface()
                        || Stream.of(type.getDeclaredConstructors())
                                .anyMatch(made -> isPromised(made, made.getModifiers())));
    }

    private String describe(Field field) throws IllegalAccessException {
        if (field.isEnumConstant()) {
            Enum<?> constant = (Enum<?>) field.get(null);
            return constant.name() + " at " + constant.ordinal()
                    + (constant instanceof Keyword word ? " spelled " + word.keyword() : "");
        }
        // A compiler copies such a constant into the game.
        boolean copied = Modifier.isStatic(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
        return field.getName() + ": " + spell(field.getAnnotatedType()) + (copied ? " = " + field.get(null) : "")
                + modifiers(field);
    }

    private String describe(Executable member) {
        String thrown = Stream.of(member.getAnnotatedExceptionTypes())
                .map(type -> " throws " + spell(type))
                .sorted()
                .collect(joining());
        return (member instanceof Method ? member.getName() : "new")
                + parameters(member.getTypeParameters())
                + arguments(member)
                + (member instanceof Method ? ": " + spell(member.getAnnotatedReturnType()) : "")
                + thrown
                + modifiers(member);
    }

    private static String modifiers(Member member) {
        boolean finalMatters = member instanceof Field || isOpen(member.getDeclaringClass());
        int shown =
                member.getModifiers() & (Modifier.PROTECTED | Modifier.STATIC | (finalMatters ? Modifier.FINAL : 0));
        return shown == 0 ? "" : " [" + Modifier.toString(shown) + "]";
    }

    private String arguments(Executable member) {
        return Stream.of(member.getAnnotatedParameterTypes())
                .map(this::spell)
                .collect(joining(", ", "(", member.isVarArgs() ? "...)" : ")"));
    }

    private String parameters(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Stream.of(variables)
                        .map(variable -> variable.getName() + bounds(" extends ", variable.getAnnotatedBounds()))
                        .collect(joining(", ", "<", ">"));
    }

    private String bounds(String word, AnnotatedType[] bounds) {
        return Stream.of(bounds)
                .map(this::spell)
                .filter(bound -> !bound.equals("Object"))
                .map(bound -> word + bound)
                .collect(joining());
    }

    private String spell(AnnotatedType type) {
        String text;
        if (type instanceof AnnotatedArrayType array) {
            text = spell(array.getAnnotatedGenericComponentType()) + "[]";
        } else if (type instanceof AnnotatedWildcardType wildcard) {
            text = "?" + bounds(" extends ", wildcard.getAnnotatedUpperBounds())
                    + bounds(" super ", wildcard.getAnnotatedLowerBounds());
        } else if (type.getType() instanceof TypeVariable<?> variable) {
            text = variable.getName();
        } else {
            named.add(raw(type));
            text = raw(type).getCanonicalName().replaceFirst("^([a-z]+\\.)+", "");
        }
        if (type instanceof AnnotatedParameterizedType generic) {
            text += Stream.of(generic.getAnnotatedActualTypeArguments())
                    .map(this::spell)
                    .collect(joining(", ", "<", ">"));
        }
        return type.isAnnotationPresent(Nullable.class) ? "@Nullable " + text : text;
    }

    private static Class<?> raw(AnnotatedType type) {
        return (Class<?>) (type.getType() instanceof ParameterizedType generic ? generic.getRawType() : type.getType());
    }
}
