package monomino$support;

import java.io.*;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;

/**
 * Puts calls of Hook into a class's methods. See JVMS 4.7.3 and chapter 6.
 *
 * <p>Each insertion is a multiple of four bytes long, so that a switch keeps its padding. The
 * tables of types are dropped, not updated, so the JVM must run with its verifier off.
 */
final class Instrumenter {
    private static final int NOP = 0, LDC_W = 19, ALOAD_0 = 42, ASTORE = 58, ASTORE_0 = 75, DUP = 89,
        TABLESWITCH = 170, LOOKUPSWITCH = 171, INVOKESTATIC = 184, IINC = 132, WIDE = 196;
    /** The length of each instruction, by its opcode. It is 0 where that varies. */
    private static final String LENGTHS =
        "1111111111111111232332222211111111111111111111111111112222211111111111"
        + "1111111111111111111111111111111111111111111111111111111111111131111111"
        + "11111111111113333333333333333200111111333333355323113311043355";

    private final Warm.ClassFile file;
    private final ByteBuffer in;
    private final int wrote, jump, local;

    Instrumenter(Warm.ClassFile file) throws IOException {
        this.file = file;
        in = file.in;
        wrote = hook("wrote", "()V");
        jump = hook("jump", "()V");
        local = hook("local", "(Ljava/lang/Object;Ljava/lang/String;)V");
    }

    private int hook(String name, String type) throws IOException {
        int owner = file.add(Warm.ClassFile.CLASS, file.add("monomino$support/Hook"));
        int signature = file.add(Warm.ClassFile.NAME_AND_TYPE, file.add(name), file.add(type));
        return file.add(Warm.ClassFile.METHOD, owner, signature);
    }

    /** All that follows the constants: interfaces, fields, methods and attributes. */
    byte[] body() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        int copied = file.bodyStart, at = copied + 8 + 2 * in.getChar(copied + 6);
        for (int kind = 0; kind < 2; kind++) { // Fields and methods have the same form.
            for (int members = in.getChar((at += 2) - 2); members > 0; members--) {
                int member = at;
                for (int attributes = in.getChar((at += 8) - 2); attributes > 0; attributes--, at = next(at)) {
                    if (!file.text(in.getChar(at)).equals("Code")) continue;
                    byte[] code = code(at + 6, file.text(in.getChar(member + 2)), in.getChar(member));
                    out.write(in.array(), copied, at + 2 - copied);
                    new DataOutputStream(out).writeInt(code.length);
                    out.write(code);
                    copied = next(at);
                }
            }
        }
        out.write(in.array(), copied, in.limit() - copied);
        return out.toByteArray();
    }

    private int next(int attribute) {
        return attribute + 6 + in.getInt(attribute + 2);
    }

    /** The contents of a Code attribute. */
    private byte[] code(int start, String method, int access) throws IOException {
        int length = in.getInt(start + 4), code = start + 8, handlers = code + length;
        int lines = 0, variables = 0, at = handlers + 2 + 8 * in.getChar(handlers);
        for (int attributes = in.getChar((at += 2) - 2); attributes > 0; attributes--, at = next(at)) {
            if (file.text(in.getChar(at)).equals("LineNumberTable")) lines = at;
            if (file.text(in.getChar(at)).equals("LocalVariableTable")) variables = at;
        }

        // An instruction that was at `pc` moves to `placed[pc]`, and a jump to it goes to `moved[pc]`.
        int[] moved = new int[length + 1], placed = new int[length];
        ByteBuffer out = ByteBuffer.allocate(16 * (next(start - 6) - start));
        if (!Modifier.isStatic(access) && !method.equals("<init>")) tell(out, ALOAD_0, method + ":this");
        for (int pc = 0; pc < length; pc += length(code, pc)) {
            int opcode = in.get(code + pc) & 0xFF;
            moved[pc] = out.position();
            if (isJump(opcode)) call(out, jump);
            int slot = opcode == ASTORE ? in.get(code + pc + 1) & 0xFF : opcode - ASTORE_0;
            String name = opcode == ASTORE || slot >> 2 == 0 ? variable(variables, slot, pc + length(code, pc)) : null;
            if (name != null) tell(out, DUP, method + ":" + name);
            placed[pc] = out.position();
            out.put(in.array(), code + pc, length(code, pc));
            if (name != null || mayWrite(opcode)) call(out, wrote);
        }
        if ((moved[length] = out.position()) > Short.MAX_VALUE) throw new IOException("a method is too long");
        for (int pc = 0; pc < length; pc += length(code, pc)) retarget(out, in.get(code + pc) & 0xFF, pc, placed[pc], moved);

        out.putChar(in.getChar(handlers));
        for (int field = 0; field < 4 * in.getChar(handlers); field++) {
            char value = in.getChar(handlers + 2 + 2 * field);
            out.putChar(field % 4 == 3 ? value : (char) moved[value]); // Three places, and a type.
        }
        out.putChar((char) (lines == 0 ? 0 : 1));
        if (lines != 0) {
            out.put(in.array(), lines, 8);
            for (at = lines + 8; at < next(lines); at += 4) out.putChar((char) moved[in.getChar(at)]).putChar(in.getChar(at + 2));
        }
        // A call of Hook.local needs two more places on the stack.
        return ByteBuffer.allocate(8 + out.position()).putChar((char) (in.getChar(start) + 2))
            .putChar(in.getChar(start + 2)).putInt(moved[length]).put(out.array(), 0, out.position()).array();
    }

    /** Points an instruction that has moved from `pc` to `at` at its targets' new places. */
    private static void retarget(ByteBuffer out, int opcode, int pc, int at, int[] moved) {
        if (isJump(opcode)) out.putShort(at + 1, (short) (moved[pc + out.getShort(at + 1)] - at));
        if (opcode != TABLESWITCH && opcode != LOOKUPSWITCH) return;
        int table = (at + 4) & ~3, stride = opcode == TABLESWITCH ? 4 : 8;
        for (int target = -1; target < targets(out, opcode, table); target++) {
            int field = target < 0 ? table : table + 12 + stride * target; // The default comes first.
            out.putInt(field, moved[pc + out.getInt(field)] - at);
        }
    }

    private static int targets(ByteBuffer bytes, int opcode, int table) {
        return opcode == TABLESWITCH ? bytes.getInt(table + 8) - bytes.getInt(table + 4) + 1 : bytes.getInt(table + 4);
    }

    private int length(int code, int pc) {
        int opcode = in.get(code + pc) & 0xFF, table = (pc + 4) & ~3;
        if (opcode == TABLESWITCH) return table - pc + 12 + 4 * targets(in, opcode, code + table);
        if (opcode == LOOKUPSWITCH) return table - pc + 8 + 8 * targets(in, opcode, code + table);
        if (opcode == WIDE) return (in.get(code + pc + 1) & 0xFF) == IINC ? 6 : 4;
        return LENGTHS.charAt(opcode) - '0';
    }

    /** From ifeq to jsr, and ifnull and ifnonnull. */
    private static boolean isJump(int opcode) {
        return opcode >= 153 && opcode <= 168 || opcode == 198 || opcode == 199;
    }

    /** The stores into arrays, putstatic, and from putfield to invokedynamic. */
    private static boolean mayWrite(int opcode) {
        return opcode >= 79 && opcode <= 86 || opcode == 179 || opcode >= 181 && opcode <= 186;
    }

    /** The name of the variable in a slot, unless the compiler made it up. */
    private String variable(int table, int slot, int pc) throws IOException {
        for (int at = table + 8; table != 0 && at < next(table); at += 10) {
            int from = in.getChar(at), to = from + in.getChar(at + 2);
            if (in.getChar(at + 8) == slot && from <= pc && pc <= to) return file.text(in.getChar(at + 4));
        }
        return null;
    }

    private static void call(ByteBuffer out, int method) {
        out.put((byte) INVOKESTATIC).putChar((char) method).put((byte) NOP);
    }

    /** Calls Hook.local with the object that `push` puts on the stack. */
    private void tell(ByteBuffer out, int push, String path) throws IOException {
        out.put((byte) push).put((byte) LDC_W).putChar((char) file.add(Warm.ClassFile.STRING, file.add(path)));
        call(out, local);
    }
}
