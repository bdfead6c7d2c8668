<?php
/** Reads the [memory_game] shortcode. The block's editor reads a pasted one in the same way. */

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

/** Text or "picture:ADDRESS alt text", perhaps after "audio:ADDRESS"; or "audio:ADDRESS alt:text". */
function read_face( $text ) {
	$face = array();
	// With no slash it is a word, as in "audio:visual".
	if ( preg_match( '/^\s*audio:(?=\S*?(?:\/|%2[Ff]))(\S+)\s*(alt:)?(.*)/s', $text, $parts ) ) {
		list( , $face['audio'], $face['soundOnly'], $text ) = $parts;
	}
	if ( preg_match( '/^\s*picture:(\S+)(.*)/s', $text, $parts ) ) {
		list( , $face['picture'], $text ) = $parts;
	}
	return $face + array( 'text' => $text );
}

/** Reads "dog = perro | cat = gato". A face on its own is paired with itself. */
function read_deck( $text, $has_notes ) {
	$pairs = array();
	foreach ( preg_split( '/\||\n|<br\s*\/?>/', $text ) as $pair ) {
		// Without notes, a second equals sign belongs to the second face.
		$parts   = explode( str_contains( $pair, ' = ' ) ? ' = ' : '=', $pair, $has_notes ? 3 : 2 );
		$pairs[] = array(
			'faces' => array( read_face( $parts[0] ), read_face( $parts[1] ?? $parts[0] ) ),
			'note'  => $parts[2] ?? '',
		);
	}
	return $pairs;
}

/** The pairs of "deck", and of each day of a schedule, as in "deck-2027-03-01" and "heading-2027-03-01". */
function read_decks( array $given, $has_notes ) {
	$pairs = array();
	foreach ( preg_grep( '/^deck(-\d.*)?$/', array_keys( $given ) ) as $name ) {
		$date = (string) substr( $name, strlen( 'deck-' ) );
		$day  = array(
			'date'    => $date,
			'heading' => $given[ 'heading-' . ( '' === $date ? 'before' : $date ) ] ?? '',
		);
		foreach ( read_deck( $given[ $name ], $has_notes ) as $pair ) {
			$pairs[] = $pair + $day;
		}
	}
	return $pairs;
}

function shortcode( $attributes ) {
	$given = (array) $attributes;
	$known = config()['games'][ game_of( $given ) ]['options'];
	// A switch may stand alone, as in [memory_game sound].
	foreach ( array_filter( $given, 'is_int', ARRAY_FILTER_USE_KEY ) as $name ) {
		if ( 'flag' === ( $known[ strtolower( $name ) ]['kind'] ?? '' ) ) {
			$given[ strtolower( $name ) ] = 'on';
		}
	}
	$options = allowed_options( $given );
	return render( $options, read_decks( $given, is_on( $options, 'notes' ) ) );
}

/**
 * WordPress would drop each backslash, and end a value at its first space where a word processor
 * has curled the quotes.
 */
function shortcode_as_typed( $output, $tag, $attributes, $parts ) {
	if ( false !== $output || 'memory_game' !== $tag ) {
		return $output;
	}
	$mended = preg_replace_callback(
		'/' . config()['patterns']['quotedValue'] . '/su',
		fn( $value ) => isset( $value[1] ) ? '="' . str_replace( '"', '%22', $value[1] ) . '"' : $value[0],
		str_replace( '\\', '%5C', $parts[3] )
	);
	return null === $mended || $mended === $parts[3] ? false : shortcode( shortcode_parse_atts( $mended ) );
}
