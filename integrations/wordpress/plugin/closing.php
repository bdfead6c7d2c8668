<?php
/** Writes the messages that a result can end with, by the rule of builder/project/closing.ts. */

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

/** Each has "outcome" and "text", and may have "code", "stars" and "score". */
function closing_messages( array $options ) {
	$game        = config()['games'][ $options['game'] ];
	$needs_score = in_array( $options['mode'] ?? '', $game['modesByScore'], true );
	$has_link    = '' !== link_address( $options['closing-link'] ?? '' );
	$read        = fn( $names ) => array( 'outcome' => $names['outcome'] ) + array_map( fn( $name ) => $options[ $name ] ?? '', $names );

	list( $win, $bonus, $loss ) = array_map( $read, config()['closings'] );

	$win['score']   = $game['takesScore'] ? $win['score'] : '';
	$bonus['score'] = $needs_score ? $bonus['score'] : '';
	$bonus['stars'] = $needs_score ? '' : ( $bonus['stars'] ? $bonus['stars'] : '3' );
	// Anyone would get it, for playing at all.
	$is_free_prize = $needs_score && ! $win['score'] && ( '' !== $win['code'] || 'prize' === ( $options['making'] ?? '' ) );

	return array_filter(
		array(
			( '' !== $win['text'] . $win['code'] || $has_link ) && ! $is_free_prize ? $win : null,
			'' !== $bonus['text'] . $bonus['code'] && ( $bonus['stars'] || $bonus['score'] ) ? $bonus : null,
			'' !== $loss['text'] && ! $needs_score ? $loss : null,
		)
	);
}

/** Hidden so that it does not show before the script runs; the game shows it all the same. */
function slotted( array $message, array $names ) {
	$attributes = 'slot="result"';
	foreach ( $names as $name ) {
		$attributes .= attribute( "data-$name", escape( $message[ $name ] ?? '' ) );
	}
	return "$attributes dir=\"auto\" hidden";
}

function closing( array $options ) {
	$conditions = array( 'outcome', 'stars', 'score' );
	$messages   = closing_messages( $options );
	$markup     = '';
	foreach ( $messages as $message ) {
		if ( '' !== $message['text'] . ( $message['code'] ?? '' ) ) {
			$markup .= '<div ' . slotted( $message, array( ...$conditions, 'code' ) ) . '>' . escape( $message['text'] ) . '</div>';
		}
	}
	// A link that is slotted by itself is the result's main button. One serves every kind of win.
	$href  = link_address( $options['closing-link'] ?? '' );
	$least = reset( $messages );
	if ( $href && 'completed' === ( $least['outcome'] ?? '' ) ) {
		$markup .= '<a ' . slotted( $least, $conditions ) . " href=\"$href\">" . escape( $options['closing-label'] ?? $options['closing-link'] ) . '</a>';
	}
	return $markup;
}
